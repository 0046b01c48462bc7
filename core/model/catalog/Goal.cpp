#include "core/model/catalog/Goal.h"

#include "core/base/Lists.h"
#include "core/model/snapshot/Lookup.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

struct WorkloadNames
{
    const char *title;
    QStringList packages; // the GPU build first
};

WorkloadNames namesOf(Workload workload)
{
    switch (workload) {
    case Workload::Cuda: return {"CUDA", {}};
    case Workload::OpenCl: return {"OpenCL", {}};
    case Workload::TensorFlow:
        return {"TensorFlow", {"tensorflow-gpu", "tensorflow", "tensorflow-cpu", "tensorflow-intel"}};
    case Workload::PyTorch: return {"PyTorch", {"torch"}};
    case Workload::Jax: return {"JAX", {"jax"}};
    case Workload::OnnxRuntime: return {"ONNX Runtime", {"onnxruntime-gpu", "onnxruntime"}};
    case Workload::CuPy: return {"CuPy", {"cupy-cuda*", "cupy"}};
    case Workload::CTranslate2: return {"CTranslate2", {"ctranslate2"}};
    case Workload::FasterWhisper: return {"faster-whisper", {"faster-whisper"}};
    }
    return {};
}

QString withoutSeparators(QString name)
{
    static const QRegularExpression separator(R"([\s_-])");
    return name.remove(separator);
}

} // namespace

TestId provingTest(Workload workload)
{
    // faster-whisper computes nothing by itself.
    return inOrderOf(workload, TestId::CudnnConv, TestId::OpenClMatvec, TestId::TensorFlow, TestId::PyTorch,
                     TestId::Jax, TestId::OnnxRuntime, TestId::CuPy, TestId::CTranslate2, TestId::CTranslate2);
}

QString moduleOf(Workload framework)
{
    return inOrderOf(framework, QString(), "", "tensorflow", "torch", "jax", "onnxruntime", "cupy", "ctranslate2",
                     "ctranslate2");
}

QList<Workload> allFrameworks()
{
    return {Workload::TensorFlow, Workload::PyTorch,     Workload::Jax,          Workload::OnnxRuntime,
            Workload::CuPy,       Workload::CTranslate2, Workload::FasterWhisper};
}

const PythonPackage *packageOf(Workload framework, const Python &python)
{
    for (const QString &name : namesOf(framework).packages) {
        if (const PythonPackage *package = python.find(name))
            return package;
    }
    return nullptr;
}

Goal Goal::parse(const QString &text)
{
    static const QRegularExpression form(
        R"(\A(ctranslate2|[a-z][a-z _-]*?)(?:\[[\w,-]+\])?(?:\s*(={1,3}|>=|~=)?\s*(\d[\d.]*?)(?:\.[*x])?(?:\+(cu\d+))?)?\z)");
    static const QMap<QString, QString> shortNames{{"tf", "tensorflow"}, {"ort", "onnxruntime"}};
    // Normalising turns the full-width letters of a Japanese or Korean keyboard into plain ones.
    const QRegularExpressionMatch match
        = form.match(text.normalized(QString::NormalizationForm_KC).toLower().trimmed());
    const QString typed = withoutSeparators(match.captured(1));
    const QString name = shortNames.value(typed, typed);
    const QString comparison = match.captured(2);
    const Version version = Version::parse(match.captured(3));

    QStringList known;
    for (const Workload workload : QList{Workload::Cuda, Workload::OpenCl} + allFrameworks()) {
        known << nameOf(workload);
        const bool isNamed = name == withoutSeparators(nameOf(workload))
                             || (!name.isEmpty() && name == withoutSeparators(namesOf(workload).packages.value(0)));
        if (!isNamed || (!match.captured(3).isEmpty() && (!version.isKnown() || workload == Workload::OpenCl)))
            continue;
        Goal goal{.workload = workload, .variant = match.captured(4)};
        // To pip, ~=2.10.1 is a 2.10, and ~=2.10 is that or any later 2.
        const bool isFloor = comparison == ">=" || (comparison == "~=" && version.partCount() < 3);
        (isFloor ? goal.oldest : goal.version)
            = version.first(workload == Workload::Cuda || comparison == "~=" ? 2 : 3);
        if (isFloor && comparison == "~=" && workload == Workload::Cuda)
            goal.version = version.first(1);
        return goal;
    }
    throw Error(Msg::UnknownGoal, {text, known.join(", ") + " (cuda==11.8, tensorflow==2.2)"});
}

Goal Goal::assumedFor(const Snapshot &snapshot)
{
    return {isNvidiaPc(snapshot) ? Workload::Cuda : Workload::OpenCl, {}, false};
}

QList<Goal> Goal::foundIn(const Snapshot &snapshot)
{
    QList<Goal> goals;
    for (const Python &python : snapshot.pythons) {
        for (const Workload workload : allFrameworks()) {
            const PythonPackage *package = packageOf(workload, python);
            if (!package)
                continue;
            const Goal goal{workload, package->version.first(3), true, python.path};
            if (!anyOf(goals, [&](const Goal &known) { return known.toString() == goal.toString(); }))
                goals << goal;
        }
    }
    return goals;
}

bool Goal::isMetBy(const PythonPackage &package) const
{
    const bool isThatBuild = variant.isEmpty() || workload != Workload::PyTorch || package.variant == variant;
    return isThatBuild && (!version.isKnown() || package.version.startsWith(version)) && package.version >= oldest;
}

QString Goal::toString() const
{
    if (!version.isKnown())
        return nameOf(workload) + (oldest.isKnown() ? ">=" + oldest.toString() : QString());
    return nameOf(workload) + "==" + version.toString() + (variant.isEmpty() ? QString() : '+' + variant);
}

QString Goal::title() const
{
    return (QString(namesOf(workload).title) + ' ' + version.toString()).trimmed();
}

} // namespace gpuready
