#include "core/rules/plan/PythonBinding.h"

#include "core/model/snapshot/BindingFiles.h"

namespace gpuready {

QList<Action> planBindings(Os os, const Bindings &bindings, const BindingOnDisk &disk)
{
    // For the review, in signs, since a journal is read in any language.
    QStringList summary;
    for (const auto &[module, binding] : bindings.asKeyValueRange()) {
        for (const QString &folder : binding.folders)
            summary << "import " + module + " ← " + nativePath(os, folder);
        for (const auto &[name, value] : binding.variables.asKeyValueRange())
            summary << "import " + module + " ← " + name + '=' + value;
    }
    QList<Action> actions;
    for (const QString &folder : disk.missingFolders)
        actions << MakeFolder{folder};
    for (const auto &[name, text] : bindingFiles(bindings, disk.python, disk.onlyFor)) {
        if (const Profile file = disk.files.value(name); file.text != text)
            actions << WriteText{disk.folder + '/' + name, file.state, text,
                                 name == bindingDataName ? summary.join('\n') : QString()};
    }
    return actions;
}

} // namespace gpuready
