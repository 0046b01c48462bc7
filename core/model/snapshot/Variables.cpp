#include "core/model/snapshot/Variables.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

const QRegularExpression &compilerFlag()
{
    static const QRegularExpression flag(R"((?:^|\s)(?:-ccbin|--compiler-bindir)[=\s]+("[^"]*"|\S+))");
    return flag;
}

} // namespace

bool readsCompilerVariable(const Version &cuda)
{
    return cuda >= Version{12, 6};
}

bool readsFlagVariables(const Version &cuda)
{
    return cuda >= Version{11, 5};
}

QString compilerNamedForNvcc(const Environment &environment, const Version &cuda)
{
    QString compiler = readsCompilerVariable(cuda) ? environment.value("NVCC_CCBIN") : QString();
    if (!readsFlagVariables(cuda))
        return compiler;
    // A flag overrides that variable, and the last flag the others.
    const QString flags = environment.value("NVCC_PREPEND_FLAGS") + ' ' + environment.value("NVCC_APPEND_FLAGS");
    for (const QRegularExpressionMatch &match : compilerFlag().globalMatch(flags))
        compiler = match.captured(1).remove('"');
    return compiler;
}

QString withCompilerFlag(const QString &flags, const QString &compiler)
{
    return (QString(flags).remove(compilerFlag()) + " -ccbin " + compiler).trimmed();
}

QString withoutStrays(Os os, const QString &entry)
{
    static const QRegularExpression onLinux(R"(^[\s\\"']+|[\s\\"']+$)");
    static const QRegularExpression onWindows(R"(^[\s"']+|[\s"']+$)");
    return storedPath(os, QString(entry).remove(os == Os::Linux ? onLinux : onWindows));
}

QStringList rootsMeantBy(Os os, const QString &value)
{
    static const QRegularExpression inside(R"(/(bin(/x64|/nvcc(\.exe)?)?|lib(64|/x64|nvvp)?|include)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList roots;
    for (const QString &entry : value.split(listSeparator(os), Qt::SkipEmptyParts))
        roots << withoutStrays(os, entry).remove(inside);
    return roots;
}

bool isRootVariable(const QString &name)
{
    return name == "CUDA_HOME" || name.startsWith("CUDA_PATH");
}

QString versionedRootVariable(const Version &cuda)
{
    return "CUDA_PATH_V" + cuda.first(2).toString().replace('.', '_');
}

} // namespace gpuready
