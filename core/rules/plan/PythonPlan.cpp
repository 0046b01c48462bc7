#include "core/rules/plan/PythonPlan.h"

#include "core/rules/plan/PythonBinding.h"

namespace gpuready {

Plan planPythonEnvironment(Os os, const Goal &goal, const Python &base, const QStringList &pipArguments,
                           const Binding &binding, const NewPythonOnDisk &disk)
{
    Plan plan{.os = os, .purpose = Purpose::Python, .subject = goal.title()};
    for (const QString &folder : disk.missingFolders)
        plan.steps.append({MakeFolder{folder, folder == disk.privateFolder}});
    const MakePythonEnvironment venv{disk.folder, os, base.path, pipArguments, base.kind == PythonKind::Conda};
    plan.steps.append({venv});
    if (!binding.names.isEmpty()) {
        const QString library = os == Os::Windows ? QString("/Lib") : "/lib/python" + base.version.toString();
        for (const Action &action : planBindings(os, {{frameworkOf(goal.workload).module, binding}},
                                                 {disk.folder + library + "/site-packages", base.version}))
            plan.steps.append({action});
    }

    if (os == Os::Windows) {
        const auto literal = [](const QString &path) { return nativePath(Os::Windows, path).replace('%', "%%"); };
        // The file is UTF-8, and cmd reads it in the console's code page.
        QStringList lines{"@chcp 65001 >nul", R"(@cd /d "%USERPROFILE%")"};
        if (!venv.baseLibraries().isEmpty())
            lines << "@set \"PATH=" + literal(venv.baseLibraries()) + ";%PATH%\"";
        lines << "@call \"" + literal(disk.folder + "/Scripts/activate.bat") + '"' << "@cmd\r\n";
        if (isAscii(lines.join(QString())))
            lines.removeFirst();
        plan.steps.append({WriteText{disk.shortcut, {}, lines.join("\r\n")}});
        return plan;
    }
    // Started in the environment's folder, so that its path is never part of a command.
    plan.steps.append(
        {WriteText{disk.folder + "/open.bash", {}, "[ ! -r ~/.bashrc ] || . ~/.bashrc\n. ./bin/activate\ncd\n"}});
    plan.steps.append({WriteText{disk.shortcut,
                                 {},
                                 "[Desktop Entry]\nType=Application\nName=" + goal.title()
                                     + "\nIcon=utilities-terminal\nTerminal=true\nCategories=Development;\nPath="
                                     + QString(disk.folder).replace('\\', R"(\\)").replace('\n', R"(\n)")
                                     + "\nExec=bash --rcfile open.bash\n"}});
    return plan;
}

} // namespace gpuready
