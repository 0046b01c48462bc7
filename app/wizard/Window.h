#pragma once

#include "app/wizard/Dropping.h"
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

    // A report, a folder of them, a program or a log.
    void open(const QString &path) { openDropped(m_app, path); }
    // False while work is running or the page is about to be redrawn.
    bool isIdle() { return !m_app.session.job().isRunning() && !m_redraw.isActive(); }
    Screen drawnScreen() const { return m_drawnScreen; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void showReportButton(const Page &page);
    void showGuide();
    void redraw();
    void showButtons(const QList<PageButton> &buttons);
    // To the first of these that the page has.
    void restoreFocus(const QStringList &names);

    Wizard m_app;
    Handler m_onSaveReport;
    std::function<void(const QString &)> m_onDrop;
    Chapter m_chapter = Chapter::Before;
    QTimer m_redraw;
    Screen m_drawnScreen = nullptr;
    bool m_closesWhenIdle = false;

    Sidebar *m_sidebar;
    TextLabel *m_title;
    TextLabel *m_subtitle;
    TextLabel *m_banner;
    QPushButton *m_saveReport;
    ProgressPanel *m_progress;
    QScrollArea *m_scroll;
    QWidget *m_footer;
    GuideWindow *m_guide = nullptr; // until it is asked for
};

} // namespace gpuready::wizard
