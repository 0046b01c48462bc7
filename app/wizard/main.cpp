#include "app/wizard/Window.h"
#include "app/wizard/widgets/Theme.h"
#include "core/platform/Host.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char **argv)
{
    using namespace gpuready;
    platform::secureLibrarySearch();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("gpuready");

    QCommandLineParser parser;
    parser.addOption({"lang", {}, "en|ja|ko"});
    parser.parse(QApplication::arguments());
    setLanguage(enumFromName<Language>(parser.value("lang")).value_or(systemLanguage()));
    wizard::applyTheme(wizard::desktopIsDark());

    wizard::Window window;
    window.show();
    return QApplication::exec();
}
