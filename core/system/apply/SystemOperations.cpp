// The steps that change no file's contents: modes, groups and the kernel's modules.
#include "core/system/apply/Operation.h"
#include "core/system/platform/Repairs.h"

namespace gpuready {

namespace {

class ModeChange final : public Operation
{
public:
    explicit ModeChange(SetMode step) : m_step(std::move(step)) {}

    void check() const override
    {
        const std::optional<FileMode> mode = platform::modeOf(m_step.path);
        if (!mode || mode->bits != m_step.before || mode->isFolder != m_step.isFolder)
            throw Error(Msg::ChangedSinceReview, {m_step.path});
    }

    void perform() const override { platform::changeMode(m_step.path, m_step.before, m_step.after()); }

    // A mode that someone has set since is theirs, and stays.
    void revert() const override
    {
        if (platform::modeOf(m_step.path))
            platform::changeMode(m_step.path, m_step.after(), m_step.before);
    }

private:
    SetMode m_step;
};

class GroupAddition final : public Operation
{
public:
    explicit GroupAddition(AddToGroup step) : m_step(std::move(step)) {}

    void check() const override
    {
        if (platform::isInGroup(m_step.user, m_step.group))
            throw Error(Msg::ChangedSinceReview, {m_step.group});
    }
    void perform() const override { setMember(true); }
    void revert() const override { setMember(false); }

private:
    void setMember(bool isMember) const
    {
        if (platform::isInGroup(m_step.user, m_step.group) != isMember)
            platform::setInGroup(m_step.user, m_step.group, isMember);
    }

    AddToGroup m_step;
};

class UvmReload final : public Operation
{
public:
    void check() const override
    {
        if (platform::isUvmInUse())
            throw Error(Msg::UvmInUse);
    }
    void perform() const override { platform::reloadUvm(); }
    void revert() const override {}
};

} // namespace

std::unique_ptr<Operation> operationFor(const SetMode &step, const Operation::Context & /*context*/)
{
    return std::make_unique<ModeChange>(step);
}

std::unique_ptr<Operation> operationFor(const AddToGroup &step, const Operation::Context & /*context*/)
{
    return std::make_unique<GroupAddition>(step);
}

std::unique_ptr<Operation> operationFor(const ReloadModule & /*step*/, const Operation::Context & /*context*/)
{
    return std::make_unique<UvmReload>();
}

} // namespace gpuready
