#include "core/model/plan/FixNames.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

QRegularExpression entirely(const QString &pattern, Qt::CaseSensitivity sensitivity = Qt::CaseSensitive)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              sensitivity == Qt::CaseSensitive ? QRegularExpression::NoPatternOption
                                                               : QRegularExpression::CaseInsensitiveOption);
}

} // namespace

bool isGpuLibraryName(const QString &fileName)
{
    static const QString stems = "cudart|cublas|cublasLt|cufft|curand|cusolver|cusparse|nvrtc|nvJitLink|cudnn[a-z_]*";
    static const QRegularExpression sharedObject = entirely("lib(cuda|OpenCL|" + stems + R"()\.so(\.\d+)*)");
    static const QRegularExpression dll
        = entirely("((" + stems + R"()(32|64)?(_\d+)+|zlibwapi|nvcuda|OpenCL)\.dll)", Qt::CaseInsensitive);
    return fileName.contains(sharedObject) || fileName.contains(dll);
}

bool isOpenClDriverName(const QString &fileName)
{
    static const QRegularExpression known
        = entirely(R"(lib(nvidia-opencl|amdocl64|igdrcl|intelocl|pocl|MesaOpenCL|RusticlOpenCL)\.so(\.\d+)*)");
    return fileName.contains(known);
}

bool isBuildRuleName(const QString &fileName)
{
    static const QRegularExpression known
        = entirely(R"(CUDA \d+\.\d+(\.Version)?\.(props|targets|xml)|Nvda\.Build\.CudaTasks\.v\d+\.\d+\.dll)",
                   Qt::CaseInsensitive);
    return fileName.contains(known);
}

bool namesRoot(const QString &variable)
{
    static const QRegularExpression roots = entirely(R"(CUDA_PATH(_V\d+_\d+)?|CUDA_HOME|CUDNN_PATH)");
    return variable.contains(roots);
}

bool namesCompiler(const QString &variable)
{
    return variable == "CUDAHOSTCXX" || variable == "NVCC_CCBIN";
}

bool mayBeSetForAllUsers(const QString &variable)
{
    return namesRoot(variable) || namesCompiler(variable)
           || QStringList{"VCTOOLSVERSION", "ROC_ENABLE_PRE_VEGA", "RUSTICL_ENABLE"}.contains(variable);
}

bool mayBeUnsetForAllUsers(const QString &variable)
{
    return mayBeSetForAllUsers(variable) || variable == "CUDA_VISIBLE_DEVICES" || variable == "OCL_ICD_VENDORS";
}

bool isSystemFolder(Os os, const QString &folder)
{
    static const QRegularExpression onLinux
        = entirely(R"((/usr(/local)?)?(/(s?bin|lib(32|64)?(/[^/]+-linux-gnu)?)?)?)");
    static const QRegularExpression onWindows = entirely("[a-z]:/Windows(/.*)?", Qt::CaseInsensitive);
    return storedPath(os, folder).contains(os == Os::Linux ? onLinux : onWindows);
}

bool isHomeFolder(const QString &folder)
{
    static const QRegularExpression homes = entirely("/|/root|(/var)?/home(/[^/]+)?");
    return folder.contains(homes);
}

} // namespace gpuready
