#pragma once

#include "app/wizard/Setup.h"
#include "app/wizard/pages/Page.h"
#include "core/text/Language.h"

#include <QTimer>
#include <QWidget>

class QScrollArea;

namespace gpuready::wizard {

class ProgressPanel;
class Sidebar;
class TextLabel;

// The frame around every page: sidebar, heading, progress and buttons.
class Window : public QWidget
{
    Q_OBJECT

public:
    Window(const Catalog &catalog, const Source &source, const Examiner &examiner = runCheckup);

    // Someone's report, or a folder of them.
    void openReports(const QString &path) { m_supporting.open(path); }
    // False while work is running or the page is about to be redrawn.
    bool isIdle() { return !m_session.job().isRunning() && !m_redraw.isActive(); }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    Page currentPage();
    bool offersReport(const Page &page);
    void saveReport();
    void redraw();
    void showButtons(const QList<PageButton> &buttons);
    void restoreFocus(const QString &name);

    Session m_session;
    Setup m_setup;
    Checking m_checking{m_session};
    Starting m_starting{m_session};
    Saving m_saving{m_session};
    Supporting m_supporting{m_session};
    QTimer m_redraw;
    std::optional<Screen> m_drawnScreen;
    bool m_closesWhenIdle = false;

    Sidebar *m_sidebar;
    TextLabel *m_title;
    TextLabel *m_subtitle;
    TextLabel *m_banner;
    QPushButton *m_saveReport;
    ProgressPanel *m_progress;
    QScrollArea *m_scroll;
    QWidget *m_footer;
};

} // namespace gpuready::wizard
