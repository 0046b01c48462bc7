#include "core/rules/selftest/TestPlan.h"

#include "core/base/Lists.h"
#include "core/model/catalog/LibraryNames.h"
#include "core/model/snapshot/Lookup.h"
#include "core/model/snapshot/Wheels.h"
#include "core/rules/choose/Needs.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

PlannedTest skipped(TestId id, Msg reason, const QStringList &arguments = {})
{
    return {{.id = id}, Message{reason, arguments}};
}

class TestPlanner
{
public:
    TestPlanner(const Snapshot &snapshot, const Goal &goal, const Catalog &catalog, Depth depth,
                std::chrono::seconds timeLimit)
        : m_snapshot(snapshot), m_goal(goal), m_catalog(catalog), m_depth(depth), m_timeLimit(timeLimit),
          m_needs(needsUnderTest(goal, snapshot, catalog)), m_toolkit(m_needs.toolkit),
          // With a native program's own variables, the tests would load its libraries.
          m_environment(m_needs.isNative() ? snapshot.environment() : environmentFor(m_needs, snapshot))
    {}

    QList<TestLane> all() const
    {
        QList<TestLane> lanes{cudaLane(0)};
        for (int gpu = 1; m_depth == Depth::Deep && gpu < m_snapshot.driver.devices.size(); ++gpu)
            lanes << cudaLane(gpu);
        return lanes + openClLanes() + frameworkLanes();
    }

private:
    TestLane cudaLane(int gpu) const
    {
        TestLane lane{m_environment, {}, gpu > 0 || m_depth == Depth::Deep};
        for (const TestKind &kind : allTestKinds()) {
            if (!isInCudaLane(kind))
                continue;
            lane.tests << planned(kind);
            lane.tests.last().request.device = gpu;
        }
        return lane;
    }

    bool isInCudaLane(const TestKind &kind) const
    {
        if (kind.layer == Layer::OpenCl || kind.layer == Layer::Framework || kind.depth > m_depth)
            return false;
        if (kind.id == TestId::NvccKernel)
            return !m_goal.isFramework();
        return kind.isListedWithoutGpu || isNvidiaPc(m_snapshot);
    }

    PlannedTest planned(const TestKind &kind) const
    {
        if (kind.id == TestId::CudaVectorAdd)
            return vectorAdd();
        if (kind.id == TestId::NvccKernel)
            return nvcc();
        if (kind.layer == Layer::Cudnn)
            return cudnn(kind.id);
        return kind.part ? library(kind.id, *kind.part) : PlannedTest{{.id = kind.id}};
    }

    PlannedTest unanswered(TestId id, Answer answer) const
    {
        return {{.id = id}, reasonForNoAnswer(answer, m_timeLimit), true};
    }

    PlannedTest vectorAdd() const
    {
        constexpr TestId id = TestId::CudaVectorAdd;
        if (!isNvidiaPc(m_snapshot))
            return skipped(id, Msg::SkippedNoGpu);
        if (!m_snapshot.driver.isPresent())
            return skipped(id, Msg::SkippedNoDriver);
        // It has had its time once already.
        if (m_snapshot.driver.answer == Answer::TimedOut)
            return unanswered(id, Answer::TimedOut);
        return {{.id = id}};
    }

    PlannedTest library(TestId id, Part part) const
    {
        // cuBLAS stands for the toolkit, so it is tested even where it is missing. The others are optional.
        const bool isOptional = part != Part::Blas;
        if (!m_needs.usesToolkit || (isOptional && m_goal.isFramework() && !m_needs.parts.contains(part)))
            return skipped(id, Msg::SkippedNotNeeded);
        if (!m_toolkit)
            return skipped(id, Msg::SkippedNoToolkit);
        if (!m_toolkit->version.isKnown())
            return skipped(id, Msg::SkippedUnknownToolkit);
        if (isOptional && !m_toolkit->parts.contains(part))
            return skipped(id, Msg::SkippedNoLibrary);
        return {{.id = id, .library = partLibraryName(m_snapshot.os, part, m_toolkit->version)}};
    }

    PlannedTest cudnn(TestId id) const
    {
        const Cudnn *intended = intendedCudnn(m_snapshot, m_environment, m_toolkit, m_needs.cudnn.major());
        if (!m_needs.usesCudnn)
            return skipped(id, Msg::SkippedNotNeeded);
        if (!intended)
            return skipped(id, Msg::SkippedNoCudnn);
        // Before 6, the same functions take other arguments.
        if (intended->version.major() < 6)
            return skipped(id, Msg::SkippedOldCudnn, {intended->version.toString()});
        return {{.id = id, .library = intended->libraryName}};
    }

    PlannedTest nvcc() const
    {
        constexpr TestId id = TestId::NvccKernel;
        static const QRegularExpression runByShell(R"([$`"])");
        if (!m_toolkit)
            return skipped(id, Msg::SkippedNoToolkit);
        if (m_toolkit->nvcc.isEmpty())
            return skipped(id, Msg::SkippedNoNvcc);
        if (m_toolkit->nvcc.contains(runByShell))
            return skipped(id, Msg::SkippedUnsafePath, {nativePath(m_snapshot.os, m_toolkit->path)});
        if (m_snapshot.compilers.isEmpty())
            return skipped(id, Msg::SkippedNoCompiler);

        // On Windows no compiler is on Path outside a developer prompt, so nvcc is shown each toolset.
        RunTest request{.id = id, .program = m_toolkit->nvcc};
        if (m_snapshot.os == Os::Windows) {
            for (const Compiler &compiler : m_snapshot.compilers)
                request.compilerFolders << folderOf(compiler.path);
        } else {
            // nvcc reads its own variables. CMake would hand it this one.
            request.compilerFolders << m_environment.value("CUDAHOSTCXX");
        }
        return {request};
    }

    // NVIDIA's driver makes and ends a context with one queue much faster, and the other tests wait for it meanwhile.
    // Where OpenCL is the goal, its test gets the user's variables and no other.
    Environment openClEnvironment() const
    {
        const QString queues = "CUDA_DEVICE_MAX_CONNECTIONS";
        Environment environment = m_environment;
        if (m_depth == Depth::Check && m_goal.usesCuda() && !environment.has(queues))
            environment.variables[queues] = "1";
        return environment;
    }

    // A child to each device, so that one that crashes hides no other.
    QList<TestLane> openClLanes() const
    {
        constexpr TestId id = TestId::OpenClMatvec;
        const OpenCl &listing = m_snapshot.openCl;
        QList<TestLane> lanes;
        if (listing.answer == Answer::Crashed || listing.answer == Answer::TimedOut)
            lanes.append({m_environment, {unanswered(id, listing.answer)}});
        for (qsizetype index = 0; index < listing.platforms.size(); ++index) {
            const OpenClPlatform &platform = listing.platforms[index];
            const auto ofSameDriver = [&](const OpenClPlatform &other) { return other.driver == platform.driver; };
            RunTest request{.id = id,
                            .library = platform.driver.isEmpty() ? openClLoaderName(m_snapshot.os) : platform.driver,
                            .platform = static_cast<int>(filtered(listing.platforms.first(index), ofSameDriver).size()),
                            .bypassesLoader = !platform.driver.isEmpty()};
            for (const OpenClDevice &device : platform.devices) {
                request.deviceName = device.name;
                const bool isPutOff = !device.isGpu && m_depth == Depth::Check;
                lanes.append({openClEnvironment(),
                              {{request, isPutOff ? std::optional(Message{Msg::SkippedNotAGpu, {}}) : std::nullopt}}});
                ++request.device;
            }
        }
        if (lanes.isEmpty())
            lanes.append({m_environment, {skipped(id, Msg::SkippedNoOpenclDevice)}});
        return lanes;
    }

    // The goal's framework; or, in a whole self-test of an environment that the user named, each that it holds.
    QList<TestLane> frameworkLanes() const
    {
        if (m_goal.isFramework())
            return {frameworkLane(m_goal)};
        const Python *named = m_goal.python.isEmpty() ? nullptr : pythonFor(m_goal, m_snapshot);
        if (!named || m_depth < Depth::Full)
            return {};
        const QList<Workload> installed
            = filtered(allFrameworks(), [&](Workload framework) { return packageOf(framework, *named) != nullptr; });
        QList<TestLane> lanes;
        for (const Workload framework : installed) {
            // The test of one that builds on an engine is the engine's and more.
            const auto buildsOnIt = [&](Workload other) { return other != framework && engineOf(other) == framework; };
            if (!anyOf(installed, buildsOnIt))
                lanes << frameworkLane({.workload = framework, .python = named->path});
        }
        return lanes;
    }

    TestLane frameworkLane(const Goal &goal) const
    {
        const TestId id = provingTest(goal.workload);
        const Needs needs = needsUnderTest(goal, m_snapshot, m_catalog);
        if (!needs.hasRelease(goal))
            return {m_environment, {skipped(id, Msg::SkippedNoFramework, {goal.title()})}};
        const Python &python = *needs.python;
        if (python.version.isKnown() && python.version < Version{3, 5})
            return {m_environment, {skipped(id, Msg::SkippedOldPython, {python.version.toString()})}};
        if (python.isStranger)
            return {m_environment, {skipped(id, Msg::SkippedNotNamed, {nativePath(m_snapshot.os, python.prefix)})}};
        // As an editor starts it: by its path, with no activation, and nothing added but by its own launcher.
        const RunTest request{.id = id, .program = python.path, .decodesSound = goal.framework().test.decodesSound};
        const Environment &environment = m_snapshot.environment();
        return {needs.target ? needs.target->launchedFrom(environment) : environment, {{request}}, true};
    }

    const Snapshot &m_snapshot;
    const Goal &m_goal;
    const Catalog &m_catalog;
    Depth m_depth;
    std::chrono::seconds m_timeLimit;
    Needs m_needs;
    const Toolkit *m_toolkit;
    Environment m_environment;
};

// Right numbers prove nothing about the install if another copy, a mixture, or a build for another CUDA gave them.
std::optional<Message> faultInLoadedCudnn(const TestResult &result, const Snapshot &snapshot, const Toolkit *toolkit)
{
    const Version cuda = toolkit ? toolkit->version.first(2) : Version();
    if (cuda.isKnown() && result.libraryCuda.isKnown() && cuda.major() != result.libraryCuda.major())
        return Message{Msg::CudnnWrongCudaMajor,
                       {result.libraryVersion.toString(), result.libraryCuda.toString(), cuda.toString()}};

    const Os os = snapshot.os;
    const QStringList loaded
        = filtered(result.libraries, [](const QString &path) { return classifyCudnnFile(fileNameOf(path)); });
    const QString expected = folderOf(snapshot.installedCudnn);
    const QString folder = expected.isEmpty() ? folderOf(loaded.value(0)) : expected;
    const QString *stray = findIn(loaded, [&](const QString &path) { return !isSamePath(os, folderOf(path), folder); });
    if (!stray)
        return std::nullopt;
    return Message{Msg::OtherCopyLoaded, {nativePath(os, *stray), nativePath(os, folder)}};
}

// In GB/s each way, after the line code. 0 if it is not known.
double linkLimitOf(const Snapshot &snapshot, int ordinal)
{
    static const QList<double> perLane{0, 0.25, 0.5, 0.985, 1.969, 3.938, 7.563};
    const Gpu seen = snapshot.driver.devices.value(ordinal);
    const Gpu *gpu = findIn(snapshot.gpus, [&](const Gpu &each) { return each.pciAddress == seen.pciAddress; });
    return gpu ? perLane.value(gpu->pcieGeneration) * gpu->pcieLanes : 0;
}

} // namespace

QList<TestLane> planTests(const Snapshot &snapshot, const Goal &goal, const Catalog &catalog, Depth depth,
                          std::chrono::seconds timeLimit)
{
    return TestPlanner(snapshot, goal, catalog, depth, timeLimit).all();
}

TestResult judgeTest(TestResult result, const Snapshot &snapshot, const Goal &goal, const Catalog &catalog)
{
    const bool hasPassed = result.status == TestStatus::Pass;
    if (result.id == TestId::CudnnConv && hasPassed) {
        result.reason = faultInLoadedCudnn(result, snapshot, needsUnderTest(goal, snapshot, catalog).toolkit);
        result.status = result.reason ? TestStatus::Fail : TestStatus::Pass;
    } else if (result.id == TestId::Bandwidth && hasPassed) {
        const double link = linkLimitOf(snapshot, result.gpu);
        result.limits = {link, link, result.limits.value(int(CopyDirection::OnCard))};
    } else if (result.id == TestId::NvccKernel
               && result.hasFailed()
               // The toolkit's own header says this, in English on every system.
               && result.log.contains(QRegularExpression("unsupported (GNU|Microsoft Visual Studio|clang) version"))) {
        result.status = TestStatus::Skip;
        result.reason = Message{Msg::SkippedUnsupportedCompiler, {}};
    }
    return result;
}

Message reasonForNoAnswer(Answer answer, std::chrono::seconds timeLimit)
{
    return answer == Answer::TimedOut ? Message{Msg::TestTimedOut, {QString::number(timeLimit.count())}}
                                      : Message{Msg::TestCrashed, {}};
}

} // namespace gpuready
