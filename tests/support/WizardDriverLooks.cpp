// A page in every language, light and dark, without going through its flow again. See scripts/picture-pages.sh.
#include "app/wizard/widgets/Sidebar.h"
#include "app/wizard/widgets/Theme.h"
#include "tests/support/WizardDriver.h"

#include <QComboBox>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QTest>

namespace gpuready::tests {

namespace {

QString nameOfScreen(wizard::Screen screen)
{
    using namespace wizard;
    const QList<std::pair<Screen, QString>> names{
        {homePage, "home"},       {restorePage, "restore"}, {backupsPage, "backups"},       {toolkitsPage, "toolkits"},
        {projectPage, "project"}, {workPage, "work"},       {jupyterPage, "jupyter"},       {removePage, "remove"},
        {pcPage, "pc"},           {goalPage, "goal"},       {filesPage, "files"},           {reviewPage, "review"},
        {installPage, "install"}, {testPage, "test"},       {subjectPage, "subject"},       {checkPage, "check"},
        {fixPage, "fix"},         {explainPage, "explain"}, {stepsPage, "steps"},           {helpPage, "help"},
        {savePage, "save"},       {reportPage, "report"},   {theirStepsPage, "theirSteps"}, {comparePage, "compare"},
        {fleetPage, "fleet"},     {lookUpPage, "lookUp"}};
    for (const auto &[each, name] : names) {
        if (each == screen)
            return name;
    }
    return "unnamed";
}

// For the states that are nearly pages of their own.
QString suffixOfState(const wizard::Window &window)
{
    const wizard::Screen screen = window.drawnScreen();
    if (window.findChild<QWidget *>("download-needs-login"))
        return "-sign-in";
    if (screen == wizard::pcPage && window.findChild<QWidget *>("driver-too-old"))
        return "-old-driver";
    const auto *verdict = window.findChild<QWidget *>("verdict");
    if (!verdict || screen == wizard::reportPage)
        return {};
    const QMap<QString, QString> byTone{{"good", "-ready"}, {"bad", "-not-ready"}};
    return byTone.value(verdict->property("tone").toString());
}

// The same for two visits that show the same widgets.
QString fingerprintOf(const QWidget &window)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        // Some names end in a path, which is new in each test.
        if (widget->isVisible())
            hash.addData(widget->objectName().section(' ', 0, 0).toUtf8() + widget->metaObject()->className());
    }
    return hash.result().toHex().first(6);
}

} // namespace

QString WizardDriver::looksFolder()
{
    return qEnvironmentVariable("GPUREADY_LOOKS");
}

void WizardDriver::redrawIn(Language language)
{
    // Another window may have changed the language, so the list's own signal is not to be relied on.
    auto *list = m_window.findChild<QComboBox *>("language");
    const QSignalBlocker blocker(list);
    list->setCurrentIndex(static_cast<int>(language));
    emit m_window.findChild<wizard::Sidebar *>()->languageChosen(language);
    waitUntilIdle();
}

void WizardDriver::pictureEveryLook()
{
    auto *guide = m_window.findChild<QWidget *>("guideWindow");
    const bool showsGuide = guide && guide->isVisible();
    QWidget &shown = showsGuide ? *guide : m_window;
    const QString page = showsGuide ? "guide" : nameOfScreen(m_window.drawnScreen()) + suffixOfState(m_window);
    const QString stem = looksFolder() + '/' + page + '.' + fingerprintOf(shown);
    if (QFileInfo::exists(stem + ".en-light.png"))
        return;

    const Language language = currentLanguage();
    const bool wasDark = wizard::colors().page.lightness() < 128;
    const QSize size = m_window.size();
    m_window.resize(m_firstSize);
    for (const bool isDark : {!wasDark, wasDark}) {
        wizard::applyTheme(isDark);
        for (const Language each : allLanguages()) {
            constexpr int quickCompression = 80;
            redrawIn(each);
            inspect();
            const QString file = stem + '.' + nameOf(each) + (isDark ? "-dark.png" : "-light.png");
            if (!shown.grab().save(file, nullptr, quickCompression))
                m_clipped << "a picture that could not be saved: " + file;
        }
    }
    m_window.resize(size);
    redrawIn(language);
    // Not every test asks what was clipped.
    QCOMPARE(m_clipped.join('\n'), "");
}

} // namespace gpuready::tests
