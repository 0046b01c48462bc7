#pragma once

#include "core/base/Json.h"
#include "core/model/snapshot/Python.h"

// The frameworks, from the "descriptions" in resources/catalog/frameworks.json. docs/frameworks.md explains each key.
namespace gpuready {

// What a goal is for. The frameworks follow these two, in the order of their descriptions.
enum class Workload { Cuda, OpenCl };
const QStringList &enumNames(Workload);

enum class RunsOn { Gpu, Cpu, Either };
JSON_NAMES(RunsOn, "gpu", "cpu", "either")

// What an installed package tells of the framework.
struct PackageSign
{
    QString package; // wildcards, as in the variant
    QString variant = "*";
    Version from;
    Version before;
    bool isPipOnly = false; // conda's package of that name may be any build
    RunsOn runsOn = RunsOn::Gpu;
    JSON_FIELDS(package, variant, from, before, isPipOnly, runsOn)
};

// What builds its kernels on the user's PC.
enum class KernelCompiler { None, Xla, Nvrtc };
JSON_NAMES(KernelCompiler, "none", "xla", "nvrtc")

// Whether it adds the toolkit's folders to Windows' search before it imports its extensions.
enum class ToolkitDlls { Never, WithCudaPath, Always };
JSON_NAMES(ToolkitDlls, "never", "with-cuda-path", "always")

// A package that is built for one release of the framework.
struct AddOn
{
    QString package;
    QMap<QString, Version> releases; // the framework's, by the add-on's
    QString module;                  // if it is not the package's name
    Version sameCudaMinorBefore;     // its releases from this one on need only the framework's CUDA major
    bool hasWheels = true;           // on the framework's own indexes, so that it can be replaced with it
    JSON_FIELDS(package, releases, module, sameCudaMinorBefore, hasWheels)

    QString moduleName() const { return module.isEmpty() ? package : module; }
};

struct FrameworkTest
{
    QString id;
    QString script; // in kernels/frameworks
    bool trains = false;
    bool decodesSound = false;
    QMap<QString, QString> variables; // "{folder}" is the test's own
    JSON_FIELDS(id, script, trains, decodesSound, variables)
};

struct Framework
{
    QString name;
    QString title;
    int number = 0; // in a fix code
    QStringList otherNames;
    QStringList packages; // wildcards, the GPU build first
    QStringList helperPackages;
    QStringList rivalPackages; // these all install into the folder of its module
    QList<AddOn> addOns;
    QString module;           // whose import loads its GPU code
    QString engine;           // another framework that computes for it
    QList<PackageSign> signs; // the first that fits decides; with none, it runs on the GPU

    bool isOpenEnded = false; // its needs seldom change, so its newest builds have no last release

    // Which of its builds is installed.
    bool hasVariantInVersion = false; // "+cu126"; otherwise a package's name has it
    QString variantPackage;
    QString variantFile;
    QString variantIndex;

    // How it finds its libraries.
    QStringList libraryFolders;
    QMap<QString, QStringList> binaries; // by system
    QStringList codeFiles;               // those that hold its GPU code
    // Set when it is bound to a toolkit. A value is "{toolkit}", "{libraries}" or "{cudnn}", for that folder.
    QMap<QString, QString> folderVariables;
    Version findsWheelsFrom;
    bool needsWholeToolkit = false; // it opens its libraries by names that NVIDIA's wheels lack
    ToolkitDlls addsToolkitDlls = ToolkitDlls::Never;
    KernelCompiler compiler = KernelCompiler::None;
    Version xlaNeededFrom;
    Version xlaReadsCudaHomeFrom;
    Version leftWindowsAt;

    FrameworkTest test;
    JSON_FIELDS(name, title, number, otherNames, packages, helperPackages, rivalPackages, addOns, module, engine, signs,
                isOpenEnded, hasVariantInVersion, variantPackage, variantFile, variantIndex, libraryFolders, binaries,
                codeFiles, folderVariables, findsWheelsFrom, needsWholeToolkit, addsToolkitDlls, compiler,
                xlaNeededFrom, xlaReadsCudaHomeFrom, leftWindowsAt, test)

    bool compilesAtRunTime() const { return compiler != KernelCompiler::None; }
    // Whether that release looks in NVIDIA's wheels without being told to.
    bool findsWheels(const Version &release) const { return findsWheelsFrom.isKnown() && release >= findsWheelsFrom; }
};

const QList<Workload> &allWorkloads();
// Without CUDA and OpenCL.
const QList<Workload> &allFrameworks();
// Those two have only their names and numbers.
const Framework &frameworkOf(Workload workload);
// Throws Msg::UnreadableData if there is none.
Workload workloadNamed(const QString &name);
// The framework itself, unless another computes for it.
Workload engineOf(Workload framework);
// Null for a package that is no framework's.
const Framework *frameworkWithPackage(const QString &package);

// Null for a package that is no framework's add-on.
const AddOn *addOnWithPackage(const QString &package);
// The package that is this framework in that environment, with or without GPU support; or null.
const PythonPackage *packageOf(Workload framework, const Python &python);
// For a framework that the environment has.
RunsOn processorsOf(Workload framework, const Python &python);
// Whether it is there, and cannot use a GPU at all.
bool isCpuOnly(Workload framework, const Python &python);

} // namespace gpuready
