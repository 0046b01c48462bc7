#pragma once

#include "core/base/Monitor.h"
#include "core/model/catalog/ArchiveNames.h"
#include "core/model/plan/Change.h"
#include "core/model/plan/Outcome.h"
#include "core/rules/diagnose/Stack.h"

// Short texts for the core's values, in the current language.
namespace gpuready {

QString labelOf(Severity severity);
QString labelOf(Layer layer);
QString labelOf(Health health);
// A shape for it, where there is only text.
QString markOf(Health health);
QString labelOf(TestId test);
QString labelOf(CopyDirection direction);
QString labelOf(TestStatus status);
QString labelOf(Phase phase);
QString labelOf(ChangeState state);
QString labelOf(Scope scope);
// For a change that was not done.
QString labelOf(Ending ending);

QString labelOf(const CudnnIdentity &cudnn);
QString labelOf(const Plan &plan);
QString sizeText(qint64 bytes);
QString labelOf(const Backups &backups);
QString clearingWarning();
QString localTimeOf(const QString &isoTime);
// The test's name, with its GPU where that is not the first.
QString titleOf(const TestResult &result);
QString stateOf(const TestResult &result);
// The device and the numbers that it returned.
QString measurementOf(const TestResult &result);

struct Fact
{
    QString name;
    QString value;
};
// Of a bandwidth test, in the order of its values. Empty for any other.
QList<Fact> speedsOf(const TestResult &result);
// What the PC has, a line to each thing.
QList<Fact> factsOf(const Snapshot &snapshot);
// Where nvcc, the runtime and cuDNN are found in the environment that is judged.
QList<Fact> resolutionFacts(const Snapshot &snapshot);

} // namespace gpuready
