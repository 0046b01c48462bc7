#include "core/model/catalog/Components.h"

#include "core/base/Lists.h"

namespace gpuready {

namespace {

struct PartNames
{
    QString library;
    QStringList components;
};

PartNames namesOf(Part part)
{
    switch (part) {
    case Part::Runtime: return {"cudart", {"cuda_cudart"}};
    case Part::Compiler: return {{}, {"cuda_nvcc", "cuda_crt", "libnvvm", "cuda_cccl", "cccl"}};
    case Part::Blas: return {"cublas", {"libcublas"}};
    case Part::Fft: return {"cufft", {"libcufft"}};
    case Part::Rand: return {"curand", {"libcurand"}};
    case Part::Solver: return {"cusolver", {"libcusolver"}};
    case Part::Sparse: return {"cusparse", {"libcusparse"}};
    case Part::Nvrtc: return {"nvrtc", {"cuda_nvrtc"}};
    case Part::Cupti: return {"cupti", {"cuda_cupti"}};
    case Part::JitLink: return {"nvJitLink", {"libnvjitlink"}};
    case Part::BuildRules: return {{}, {"visual_studio_integration"}};
    }
    return {};
}

QStringList installerPackagesOf(Part part, const Version &cuda)
{
    const QString library = namesOf(part).library.toLower();
    switch (part) {
    case Part::Compiler:
        if (cuda < Version{9, 1})
            return {"compiler"};
        if (cuda >= Version{13})
            return {"nvcc", "crt", "nvvm", cuda >= Version{13, 3} ? "cccl" : "thrust"};
        return cuda >= Version{11, 3} ? QStringList{"nvcc", "thrust"} : QStringList{"nvcc"};
    case Part::BuildRules: return componentsOf(part);
    case Part::Cupti: return {cuda < Version{9, 1} ? "command_line_tools" : library};
    case Part::Runtime:
    case Part::JitLink: return {library};
    default: return {library, library + "_dev"};
    }
}

} // namespace

QList<Part> allParts()
{
    QList<Part> parts;
    for (size_t index = 0; index < enumNames(Part()).size(); ++index)
        parts << static_cast<Part>(index);
    return parts;
}

QStringList componentsOf(Part part)
{
    return namesOf(part).components;
}

QString libraryPatternOf(Os os, Part part)
{
    const QString library = namesOf(part).library;
    if (library.isEmpty())
        return {};
    return os == Os::Windows ? library + "*_*.dll" : "lib" + library + ".so.*";
}

QList<Part> partsIn(const Version &cuda, const QList<Part> &parts)
{
    return filtered(parts, [&](Part part) {
        static const QMap<Part, int> firstMajors{{Part::JitLink, 12}, {Part::Nvrtc, 7}, {Part::Solver, 7}};
        const int since = firstMajors.value(part);
        return cuda.major() >= since;
    });
}

QStringList installerArguments(Os os, const Version &cuda, const QList<Part> &parts, const QString &root)
{
    if (os == Os::Linux) {
        // --override skips the compiler check: frameworks run without a compiler.
        if (cuda < Version{10, 1})
            return {"-silent", "-override", "-toolkit", "-toolkitpath=" + root};
        QStringList arguments{"--silent", "--override", "--toolkit", "--no-man-page", "--toolkitpath=" + root};
        // Otherwise 10.1 and 10.2 put cuBLAS under /usr.
        return arguments << "--defaultroot=" + root;
    }
    // With no names after -s it would install everything, its driver included, so the runtime is always one.
    // -n keeps it from restarting the PC.
    QStringList arguments{"-n", "-s"};
    for (const Part part : partsIn(cuda, QList{Part::Runtime} + parts)) {
        for (const QString &package : installerPackagesOf(part, cuda))
            arguments << package + '_' + cuda.first(2).toString();
    }
    arguments.removeDuplicates();
    return arguments;
}

} // namespace gpuready
