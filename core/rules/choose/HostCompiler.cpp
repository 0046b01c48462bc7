#include "core/rules/choose/HostCompiler.h"

#include "core/base/Lists.h"

#include <QRegularExpression>

namespace gpuready {

CompilerLimits compilerLimitsOf(const Toolkit &toolkit, const Snapshot &snapshot, const Catalog &catalog)
{
    const CompilerLimits *own = findIn(snapshot.system.compilerLimits,
                                       [&](const CompilerLimits &each) { return each.toolkit == toolkit.path; });
    CompilerLimits limits = own ? *own : CompilerLimits();
    const CudaRelease *release = catalog.cudaRelease(toolkit.version);
    if (release && !limits.newestGcc.isKnown())
        limits.newestGcc = release->newestGcc;
    if (release && limits.mscTo == 0) {
        limits.mscFrom = release->mscFrom;
        limits.mscTo = release->mscTo;
    }
    return limits;
}

bool acceptsCompiler(const Toolkit &toolkit, const Compiler &compiler, const Snapshot &snapshot, const Catalog &catalog)
{
    const CompilerLimits limits = compilerLimitsOf(toolkit, snapshot, catalog);
    if (snapshot.os == Os::Linux)
        return !limits.newestGcc.isKnown() || compiler.version.first(limits.newestGcc.partCount()) <= limits.newestGcc;
    if (!compiler.version.isKnown() || !toolkit.version.isKnown())
        return true;
    const int number = mscNumberOf(compiler);
    return (limits.mscTo == 0 || (number >= limits.mscFrom && number <= limits.mscTo))
           && toolkit.version >= compiler.oldestCuda;
}

const Compiler *bestCompilerFor(const Toolkit &toolkit, const Snapshot &snapshot, const Catalog &catalog)
{
    // On Linux nvcc hands the path to a shell.
    static const QRegularExpression plain(R"(\A[\w/.+-]+\z)");
    const Compiler *best = nullptr;
    for (const Compiler &compiler : snapshot.compilers) {
        if (!acceptsCompiler(toolkit, compiler, snapshot, catalog)
            || (snapshot.os == Os::Linux && !compiler.path.contains(plain)))
            continue;
        if (compiler.aliases.contains("gcc"))
            return &compiler;
        if (!best || compiler.version > best->version)
            best = &compiler;
    }
    return best;
}

int mscNumberOf(const Compiler &toolset)
{
    // There was no Visual Studio 13.
    return (toolset.version.major() + (toolset.version.major() < 14 ? 6 : 5)) * 100 + toolset.version.minor();
}

int platformToolsetOf(int mscNumber)
{
    // v143 is both 14.3x and 14.4x.
    const int number = mscNumber / 10 - (mscNumber < 1900 ? 60 : 50);
    return number == 144 ? 143 : number;
}

int visualStudioYearOf(int mscNumber)
{
    static const QMap<int, int> byLastNumber{{1499, 2005}, {1599, 2008}, {1699, 2010}, {1799, 2012}, {1899, 2013},
                                             {1909, 2015}, {1919, 2017}, {1929, 2019}, {1949, 2022}};
    const auto found = byLastNumber.lowerBound(mscNumber);
    return found == byLastNumber.end() ? 2026 : *found;
}

} // namespace gpuready
