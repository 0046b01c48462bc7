#pragma once

#include "app/wizard/Window.h"

namespace gpuready::tests {

// Checks the PC, but sees no toolkit, and takes its stand-in frameworks to have passed on a GPU unless their
// packages need repair.
Assessment checkupWithPassingFrameworks(const Catalog &catalog, const CheckupOptions &options, const Monitor &monitor);

// Works the wizard as a person with a mouse does, and looks at every page that it comes to.
class WizardDriver
{
public:
    // With GPUREADY_SCREENSHOTS naming a folder, each page is saved there under this name and a number.
    explicit WizardDriver(QString name, const Source &source = Source::from({}), const Examiner &examiner = runCheckup,
                          const Catalog &catalog = Catalog::builtIn());
    // English alone if GPUREADY_LOOKS names a folder: each page is then saved there in every language and theme.
    static void addLanguageRows();
    // English for a test without those rows.
    static Language startInRowsLanguage(bool isDark = false);

    wizard::Window &window() { return m_window; }
    // False unless the widget is there and enabled. Opens the folds around it, and waits for the work that the click
    // starts.
    bool click(const QString &objectName);
    bool clickAll(const QStringList &objectNames);
    // Picks the item that ends in that text.
    bool choose(const QString &objectName, const QString &item);
    // Clicks a button that asks for a file or a folder, and answers.
    bool clickAndPick(const QString &objectName, const QString &path);
    // Replaces a line's text, and presses Enter.
    bool enter(const QString &objectName, const QString &text);
    void drop(const QString &path);
    void chooseLanguage(Language language);
    bool has(const QString &objectName) const { return m_window.findChild<QWidget *>(objectName) != nullptr; }
    QString title() const;
    // All that the page says.
    QString text() const;

    int clicks() const { return m_clicks; }
    // The texts that did not fit, and the first views that were too technical, on any page so far.
    const QStringList &clipped() const { return m_clipped; }

    // Saves the page as the guide's picture of that name, if GPUREADY_GUIDE_PICTURES names a folder.
    void pictureForGuide(const QString &name);
    // Waits for the work to end, and looks at the page.
    void settle();

private:
    void unfold(QWidget *widget);
    void waitUntilIdle();
    void lookAtPage();
    void inspect();
    void inspectFirstView();
    static QString looksFolder();
    void redrawIn(Language language);
    // Leaves the window as it found it.
    void pictureEveryLook();

    wizard::Window m_window;
    QSize m_firstSize = m_window.size();
    QString m_name;
    int m_clicks = 0;
    int m_pages = 0;
    QStringList m_clipped;
};

} // namespace gpuready::tests
