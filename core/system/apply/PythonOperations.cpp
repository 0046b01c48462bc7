// Making Pythons and their environments.
#include "core/system/apply/Operation.h"
#include "core/system/apply/SafeFiles.h"
#include "core/system/io/Trees.h"
#include "core/system/platform/Files.h"
#include "core/system/python/Conda.h"
#include "core/system/python/VenvBuilder.h"
#include "core/system/python/VenvContents.h"

#include <QDir>

namespace gpuready {

namespace {

// Not through a link that has taken its place.
bool isPlainFolder(const QString &path)
{
    return platform::inspect(path).type == FileType::Other && platform::resolvedPath(path) == path;
}

// Each `perform` first clears what an interrupted one has left.
class CondaPrefixCreation final : public Operation
{
public:
    CondaPrefixCreation(MakeCondaPrefix step, Monitor monitor) : m_step(std::move(step)), m_monitor(std::move(monitor))
    {}

    void check() const override { requireState(m_step.path, {}); }

    void perform() const override
    {
        revert();
        runSideBySide({condaLane(m_step.path, m_step.packages, m_step.size, m_step.bundle)}, m_monitor);
    }

    void checkRevert() const override { platform::requireNotInUse(m_step.path + "/python.exe"); }

    void revert() const override
    {
        if (isPlainFolder(m_step.path) || !platform::inspect(m_step.path).exists())
            removeCondaPrefix(m_step.path);
    }

private:
    MakeCondaPrefix m_step;
    Monitor m_monitor;
};

class VenvCreation final : public Operation
{
public:
    VenvCreation(MakePythonEnvironment step, Monitor monitor) : m_step(std::move(step)), m_monitor(std::move(monitor))
    {}

    void check() const override
    {
        if (!m_step.keepsFolder)
            requireState(m_step.path, {});
        else if (!entriesIn(m_step.path).isEmpty())
            throw Error(Msg::ChangedSinceReview, {QDir::toNativeSeparators(m_step.path)});
    }

    void perform() const override
    {
        revert();
        buildVenv(m_step, m_monitor);
    }

    void checkRevert() const override { platform::requireNotInUse(m_step.interpreter()); }

    void revert() const override
    {
        if (!isPlainFolder(m_step.path))
            return;
        removeVenv(m_step);
        if (!m_step.keepsFolder)
            platform::removeEmptyFolder(m_step.path);
    }

private:
    MakePythonEnvironment m_step;
    Monitor m_monitor;
};

class PackageAddition final : public Operation
{
public:
    PackageAddition(AddPackages step, Monitor monitor) : m_step(std::move(step)), m_monitor(std::move(monitor)) {}

    void perform() const override
    {
        revert();
        addPackages(m_step, m_monitor);
    }

    void checkRevert() const override { platform::requireNotInUse(venvInterpreter(m_step.os, m_step.path)); }

    void revert() const override
    {
        if (isPlainFolder(m_step.path))
            removeAddedPackages(m_step.os, m_step.path);
    }

private:
    AddPackages m_step;
    Monitor m_monitor;
};

} // namespace

std::unique_ptr<Operation> operationFor(const MakeCondaPrefix &step, const Operation::Context &context)
{
    return std::make_unique<CondaPrefixCreation>(step, context.monitor);
}

std::unique_ptr<Operation> operationFor(const MakePythonEnvironment &step, const Operation::Context &context)
{
    return std::make_unique<VenvCreation>(step, context.monitor);
}

std::unique_ptr<Operation> operationFor(const AddPackages &step, const Operation::Context &context)
{
    return std::make_unique<PackageAddition>(step, context.monitor);
}

} // namespace gpuready
