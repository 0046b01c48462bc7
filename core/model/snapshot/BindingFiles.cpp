#include "core/model/snapshot/BindingFiles.h"

#include "core/base/Embedded.h"
#include "core/model/catalog/Frameworks.h"

#include <QJsonDocument>

namespace gpuready {

Bindings bindingsIn(const QByteArray &bytes)
{
    Bindings bindings;
    if (!bytes.isEmpty())
        attempt([&] { bindings = json::read<Bindings>(json::parseObject(bytes).value("modules")); });
    return bindings;
}

QString prefixBoundBy(const QByteArray &bytes)
{
    return QJsonDocument::fromJson(bytes)["prefix"].toString();
}

QList<std::pair<QString, QString>> bindingFiles(const Bindings &bindings, const Version &python, const QString &prefix)
{
    QStringList modules;
    for (const Workload framework : allFrameworks())
        modules << frameworkOf(framework).module;
    modules.removeDuplicates();
    const QJsonObject data{{"format", 1}, {"prefix", prefix}, {"modules", json::write(bindings)}};
    QList<std::pair<QString, QString>> files{
        {bindingDataName, QString::fromUtf8(QJsonDocument(data).toJson())},
        {"_gpuready_binding.py",
         QString::fromUtf8(embeddedFile("binding/_gpuready_binding.py")).replace("@MODULES@", modules.join(' '))},
        // Without bytecode, which an undo would leave behind.
        {"gpuready-binding.pth", "import sys; gpuready_was = sys.dont_write_bytecode; sys.dont_write_bytecode = True; "
                                 "import _gpuready_binding; sys.dont_write_bytecode = gpuready_was; "
                                 "_gpuready_binding.install()\n"}};
    // PEP 829 retires the lines of code in a .pth file.
    if (python >= Version{3, 15})
        files.emplaceBack("gpuready-binding.start", "_gpuready_binding:install\n");
    return files;
}

} // namespace gpuready
