#include "core/plan/PythonBinding.h"

#include "core/snapshot/BindingFiles.h"

namespace gpuready {

QList<Action> planBindings(Os os, const Bindings &bindings, const BindingSite &site)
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
    for (const QString &folder : site.missingFolders)
        actions << MakeFolder{folder};
    for (const auto &[name, text] : bindingFiles(bindings, site.python, site.onlyFor)) {
        if (const Profile file = site.files.value(name); file.text != text)
            actions << WriteText{site.folder + '/' + name, file.state, text,
                                 name == bindingDataName ? summary.join('\n') : QString()};
    }
    return actions;
}

} // namespace gpuready
