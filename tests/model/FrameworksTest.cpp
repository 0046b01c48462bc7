#include "core/base/Lists.h"
#include "core/model/catalog/Catalog.h"
#include "core/model/catalog/Goal.h"
#include "core/model/snapshot/BindingFiles.h"
#include "tests/support/pure/Suite.h"

namespace gpuready::tests {

// What the compiler cannot tell whoever describes a framework.
class FrameworksTest : public QObject
{
    Q_OBJECT

private slots:
    void eachHasANumberOfItsOwn()
    {
        QSet<int> numbers;
        for (const Workload workload : allWorkloads()) {
            const Framework &framework = frameworkOf(workload);
            QVERIFY2(framework.number > 0 && framework.number < 1000 && !numbers.contains(framework.number),
                     qPrintable(framework.name));
            numbers << framework.number;
        }
    }

    void eachIsFoundByAllItsNames()
    {
        for (const Workload workload : allFrameworks()) {
            const Framework &framework = frameworkOf(workload);
            for (const QString &name : QStringList(framework.name) + framework.otherNames)
                QVERIFY2(Goal::parse(name).workload == workload, qPrintable(name));
        }
    }

    void codeForOneGpuServesNoLaterOne()
    {
        const FrameworkBuild build{.targets = {{8, 0}, {10, 0}}, .exactTargets = {{10, 0}}};
        QVERIFY(build.runsOn({8, 6}) && build.runsOn({10, 0}));
        QVERIFY(!build.runsOn({10, 3}));
    }

    void eachIsWaitedForByTheImportHook()
    {
        const QString hook = bindingFiles({}, {3, 10}, {}).at(1).second;
        const QStringList modules = hook.section("FRAMEWORKS = \"", 1).section('"', 0, 0).split(' ');
        for (const Workload workload : allFrameworks())
            QVERIFY2(modules.contains(frameworkOf(workload).module), qPrintable(nameOf(workload)));
    }

    void eachHasABuildAndATestScript()
    {
        for (const Workload workload : allFrameworks()) {
            const auto isItsBuild = [&](const FrameworkBuild &build) { return build.workload == workload; };
            const FrameworkTest &test = frameworkOf(engineOf(workload)).test;
            QVERIFY2(anyOf(Catalog::builtIn().frameworks, isItsBuild) && !test.id.isEmpty()
                         && sourceFile("kernels/frameworks/" + test.script).contains("task.finish("),
                     qPrintable(nameOf(workload)));
        }
    }
};

ADD_SUITE(FrameworksTest)

} // namespace gpuready::tests

#include "FrameworksTest.moc"
