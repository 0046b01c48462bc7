#include "core/model/plan/WindowsPath.h"
#include "core/system/apply/Operation.h"
#include "core/system/platform/Settings.h"

namespace gpuready {

namespace {

class VariableChange final : public Operation
{
public:
    using Value = std::optional<StoredValue>;
    // Gives what the variable should hold once the change is taken back, from what it holds now.
    using TakeBack = std::function<Value(const Value &)>;

    struct Edit
    {
        Scope scope = Scope::User;
        QString name;
        Value before;
        Value after;
    };

    VariableChange(Edit step, TakeBack takeBack) : m_step(std::move(step)), m_takeBack(std::move(takeBack)) {}

    void check() const override
    {
        if (current() != m_step.before)
            throw Error(Msg::ChangedSinceReview, {m_step.name});
    }

    void perform() const override
    {
        if (current() == m_step.after)
            return;
        check();
        platform::writeStoredVariable(m_step.scope, m_step.name, m_step.after);
    }

    void revert() const override
    {
        const Value now = current();
        if (const Value restored = m_takeBack(now); restored != now)
            platform::writeStoredVariable(m_step.scope, m_step.name, restored);
    }

private:
    Value current() const { return storedValueIn(platform::readStoredVariables(m_step.scope), m_step.name); }

    Edit m_step;
    TakeBack m_takeBack;
};

class Publication final : public Operation
{
public:
    void perform() const override { platform::publishSettings(); }
    // There is nothing to take back. The transaction performs it again, once all else is restored.
    void revert() const override {}
};

} // namespace

std::unique_ptr<Operation> operationFor(const SetVariable &step, const Operation::Context & /*context*/)
{
    // A value that someone has set since is theirs, and stays.
    return std::make_unique<VariableChange>(
        VariableChange::Edit{step.scope, step.name, step.before, step.after},
        [step](const VariableChange::Value &now) { return now == step.after ? step.before : now; });
}

std::unique_ptr<Operation> operationFor(const RemoveVariable &step, const Operation::Context & /*context*/)
{
    return std::make_unique<VariableChange>(
        VariableChange::Edit{step.scope, step.name, step.before, std::nullopt},
        [step](const VariableChange::Value &now) { return now.value_or(step.before); });
}

std::unique_ptr<Operation> operationFor(const PrependPath &step, const Operation::Context & /*context*/)
{
    return std::make_unique<VariableChange>(
        VariableChange::Edit{step.scope, "Path", step.before, withFoldersFirst(step.before, step.folders)},
        [step](const VariableChange::Value &now) { return withoutFoldersFirst(now, step.before, step.folders); });
}

std::unique_ptr<Operation> operationFor(const EditPath &step, const Operation::Context & /*context*/)
{
    return std::make_unique<VariableChange>(
        VariableChange::Edit{step.scope, "Path", step.before, step.after()},
        [step](const VariableChange::Value &now) { return step.takenBackFrom(now); });
}

std::unique_ptr<Operation> operationFor(const PublishSettings & /*step*/, const Operation::Context & /*context*/)
{
    return std::make_unique<Publication>();
}

} // namespace gpuready
