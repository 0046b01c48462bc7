#include "tests/support/WizardDriver.h"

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

WizardDriver::WizardDriver(QString name, const Source &source, const Examiner &examiner, const Catalog &catalog)
    : m_window(catalog, source, examiner), m_name(std::move(name))
{
    m_window.show();
    if (!QTest::qWaitForWindowExposed(&m_window))
        m_clipped << "the whole window";
    settle();
}

bool WizardDriver::click(const QString &objectName)
{
    auto *button = m_window.findChild<QAbstractButton *>(objectName);
    if (!button || !button->isEnabled() || !button->isVisible())
        return false;
    ++m_clicks;
    QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
    settle();
    return true;
}

void WizardDriver::addLanguageRows()
{
    QTest::addColumn<Language>("language");
    for (const Language language : {Language::English, Language::Japanese, Language::Korean})
        QTest::newRow(qPrintable(nameOf(language))) << language;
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

void WizardDriver::settle()
{
    if (!QTest::qWaitFor([this] { return m_window.isIdle(); }, 180'000))
        m_clipped << "a page that never finished";
    QTest::qWait(30);
    inspect();
    if (const QString folder = qEnvironmentVariable("GPUREADY_SCREENSHOTS"); !folder.isEmpty())
        m_window.grab().save(QString("%1/%2-%3.png").arg(folder, m_name).arg(m_pages++, 2, 10, QChar('0')));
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
