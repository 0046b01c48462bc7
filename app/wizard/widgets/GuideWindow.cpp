#include "app/wizard/widgets/GuideWindow.h"

#include "core/base/Embedded.h"
#include "core/base/Tr.h"
#include "core/text/Language.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>

namespace gpuready::wizard {

namespace {

constexpr int guidePictureWidth = 640;

// Markdown comes with no room between its paragraphs.
void spaceOut(QTextDocument &document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(format.headingLevel() > 0 ? 22 : 4);
        format.setBottomMargin(6);
        QTextCursor(block).setBlockFormat(format);
    }
}

} // namespace

GuideWindow::GuideWindow(QWidget *wizard) : QTextBrowser(wizard)
{
    setObjectName("guideWindow");
    setWindowFlag(Qt::Window);
    // Its links lead to the reference, which is not inside the program.
    setOpenLinks(false);
    document()->setDocumentMargin(24);
    resize(QSize(guidePictureWidth + 90, 680).boundedTo(screen()->availableSize() - QSize(16, 44)));
}

void GuideWindow::showChapter(Chapter chapter)
{
    //: The title of the window that “Help” opens.
    setWindowTitle(Tr::tr("gpuready user guide"));
    // A new language's font reaches a window only later, and would then move the chapter.
    document()->setDefaultFont(QApplication::font());
    setMarkdown(QString::fromUtf8(embeddedFile("docs/guide/" + nameOf(currentLanguage()) + ".md")));
    spaceOut(*document());
    show();
    raise();
    activateWindow();

    document()->size(); // lays all of it out, so that the scroll bar reaches the end
    int number = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 2 && number++ == static_cast<int>(chapter))
            verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()) - 12);
    }
}

QVariant GuideWindow::loadResource(int /*type*/, const QUrl &name)
{
    QImage picture = QImage(":/docs/guide/" + name.path())
                         .convertToFormat(QImage::Format_RGB32)
                         .scaledToWidth(qRound(guidePictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

} // namespace gpuready::wizard
