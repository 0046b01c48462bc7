#include "app/cli/CommandLine.h"
#include "core/flows/OwnPath.h"
#include "core/system/apply/Worker.h"
#include "core/system/platform/Console.h"
#include "core/system/platform/Host.h"
#include "core/system/vendor/Child.h"

#include <QCoreApplication>

int main(int argc, char **argv)
{
    using namespace gpuready;
    const bool isVendorChild = argc == 2 && qstrcmp(argv[1], "child") == 0;
    if (!isVendorChild)
        platform::secureLibrarySearch();
    const QCoreApplication application(argc, argv);
    if (isVendorChild)
        runVendorChild();

    platform::catchInterrupts();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() == 4 && arguments[1] == "worker")
        return runWorker(arguments[2], arguments[3]);
    if (arguments.size() == 3 && arguments[1] == "own-path") {
        bool hasChanged = false;
        attempt([&] { hasChanged = setOwnFolderOnPath(arguments[2] == "add"); });
        return hasChanged ? 0 : 1;
    }
    return static_cast<int>(cli::runCommandLine(arguments));
}
