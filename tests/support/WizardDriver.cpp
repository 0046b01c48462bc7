#include "tests/support/WizardDriver.h"

#include "app/wizard/widgets/Theme.h"
#include "core/base/Lists.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QScrollArea>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace gpuready::tests {

Assessment checkupWithPassingFrameworks(const Catalog &catalog, const CheckupOptions &options, const Monitor &monitor)
{
    Assessment real = runCheckup(catalog, options, monitor);
    if (anyOf(real.findings, changesPackages))
        return real;
    real.snapshot.toolkits.clear();
    real.snapshot.cudnn.clear();
    for (TestResult &test : real.snapshot.selftest) {
        if (!test.python.isEmpty())
            test = {.id = test.id,
                    .status = TestStatus::Pass,
                    .device = "Stand-in GPU",
                    .onGpu = true,
                    .python = test.python,
                    .decodesSound = true};
    }
    return assess(real.snapshot, real.goal, catalog);
}

WizardDriver::WizardDriver(QString name, const Source &source, const Examiner &examiner, const Catalog &catalog)
    : m_window(catalog, source, examiner), m_name(std::move(name))
{
    m_window.show();
    if (!QTest::qWaitForWindowExposed(&m_window))
        m_clipped << "the whole window";
    settle();
}

void WizardDriver::unfold(QWidget *widget)
{
    for (QAbstractButton *heading : wizard::Fold::closedAround(widget)) {
        ++m_clicks;
        heading->click();
        // Not in every look: a redraw would delete the widget.
        lookAtPage();
    }
}

bool WizardDriver::click(const QString &objectName)
{
    auto *button = m_window.findChild<QAbstractButton *>(objectName);
    if (!button || !button->isEnabled())
        return false;
    unfold(button);
    if (!button->isVisible())
        return false;
    ++m_clicks;
    QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
    settle();
    return true;
}

void WizardDriver::addLanguageRows()
{
    QTest::addColumn<Language>("language");
    for (const Language language : {Language::English, Language::Japanese, Language::Korean}) {
        if (language == Language::English || looksFolder().isEmpty())
            QTest::newRow(qPrintable(nameOf(language))) << language;
    }
}

Language WizardDriver::startInRowsLanguage(bool isDark)
{
    const Language language = enumFromName<Language>(QTest::currentDataTag()).value_or(Language::English);
    setLanguage(language);
    wizard::applyTheme(isDark);
    return language;
}

bool WizardDriver::clickAll(const QStringList &objectNames)
{
    return std::all_of(objectNames.begin(), objectNames.end(), [this](const QString &name) { return click(name); });
}

bool WizardDriver::choose(const QString &objectName, const QString &item)
{
    auto *box = m_window.findChild<QComboBox *>(objectName);
    const int index = box ? box->findText(item, Qt::MatchEndsWith) : -1;
    if (index < 0)
        return false;
    unfold(box);
    box->setCurrentIndex(index);
    settle();
    return true;
}

bool WizardDriver::clickAndPick(const QString &objectName, const QString &path)
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    // Qt's dialog would keep its settings in the home that the test is watching.
    static const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    unfold(m_window.findChild<QWidget *>(objectName));
    QTimer answer;
    QObject::connect(&answer, &QTimer::timeout, [&] {
        if (auto *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget())) {
            answer.stop();
            dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
            static_cast<QDialog *>(dialog)->accept();
        }
    });
    answer.start(20);
    return click(objectName) && !answer.isActive();
}

bool WizardDriver::enter(const QString &objectName, const QString &text)
{
    auto *edit = m_window.findChild<QLineEdit *>(objectName);
    if (!edit)
        return false;
    edit->setFocus();
    edit->setText(text);
    QTest::keyClick(edit, Qt::Key_Return);
    settle();
    return true;
}

void WizardDriver::drop(const QString &path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({400, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({400, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&m_window, &enter);
    if (enter.isAccepted())
        QApplication::sendEvent(&m_window, &drop);
    settle();
}

void WizardDriver::chooseLanguage(Language language)
{
    m_window.findChild<QComboBox *>("language")->setCurrentIndex(static_cast<int>(language));
    settle();
}

QString WizardDriver::title() const
{
    return m_window.findChild<QLabel *>("title")->accessibleName();
}

QString WizardDriver::text() const
{
    QStringList lines;
    for (const QLabel *label : m_window.findChildren<QLabel *>())
        lines << label->accessibleName();
    return lines.join('\n');
}

void WizardDriver::pictureForGuide(const QString &name)
{
    if (const QString folder = qEnvironmentVariable("GPUREADY_GUIDE_PICTURES"); !folder.isEmpty())
        m_window.grab().save(QString("%1/%2-%3.png").arg(folder, name, nameOf(currentLanguage())));
}

void WizardDriver::waitUntilIdle()
{
    if (!QTest::qWaitFor([this] { return m_window.isIdle(); }, 180'000))
        m_clipped << "a page that never finished";
    QTest::qWait(30);
}

void WizardDriver::settle()
{
    lookAtPage();
    if (!looksFolder().isEmpty())
        pictureEveryLook();
}

void WizardDriver::lookAtPage()
{
    waitUntilIdle();
    inspect();
    inspectFirstView();
    if (const QString folder = qEnvironmentVariable("GPUREADY_SCREENSHOTS"); !folder.isEmpty())
        m_window.grab().save(QString("%1/%2-%3.png").arg(folder, m_name).arg(m_pages++, 2, 10, QChar('0')));
}

void WizardDriver::inspectFirstView()
{
    constexpr int mostPaths = 3;
    static const QRegularExpression path(R"((?<![\w.:/>-])(/[\w.<-]+[^/\n]*/|[A-Z]:\\))");
    static const QRegularExpression hash("[0-9a-f]{16}");
    if (!wizard::Fold::statesIn(m_window).isEmpty())
        return;
    QStringList lines;
    for (const QLabel *label : m_window.findChildren<QLabel *>()) {
        if (!label->visibleRegion().isEmpty())
            lines << label->accessibleName();
    }
    const QString seen = lines.join('\n');
    int paths = 0;
    for (auto matches = path.globalMatch(seen); matches.hasNext(); matches.next())
        ++paths;
    const bool showsId
        = anyOf(allMessageIds(), [&](MessageId id) { return seen.contains(id.name()) && id.name().contains('-'); });
    if (paths > mostPaths || showsId || seen.contains(hash))
        m_clipped << title() + ": its first view shows an id, a hash or too many paths:\n" + seen;
}

void WizardDriver::inspect()
{
    const auto *scroll = m_window.findChild<QScrollArea *>();
    if (scroll->widget()->width() > scroll->viewport()->width())
        m_clipped << title() + ": the page is wider than the window";
    for (const QWidget *widget : m_window.findChildren<QWidget *>()) {
        const auto *label = qobject_cast<const QLabel *>(widget);
        const auto *button = qobject_cast<const QAbstractButton *>(widget);
        if (!widget->isVisible() || (!label && !button))
            continue;
        const QSize needed = label && label->wordWrap()
                                 ? QSize(label->minimumSizeHint().width(), label->heightForWidth(label->width()))
                                 : widget->minimumSizeHint();
        if (needed.width() > widget->width() || needed.height() > widget->height()
            || !widget->parentWidget()->rect().contains(widget->geometry()))
            m_clipped << title() + ": " + (label ? label->text() : button->text());
    }
}

} // namespace gpuready::tests
