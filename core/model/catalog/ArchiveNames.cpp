#include "core/model/catalog/ArchiveNames.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

Version versionMatching(const QString &name, const QString &pattern)
{
    return Version::parse(QRegularExpression(pattern).match(name.toLower()).captured(1));
}

} // namespace

Version cudaInArchiveName(const QString &name)
{
    // In the old scheme, cudnn-10.1-linux-x64-v7.6.5.32, the first number is CUDA's.
    const Version old = versionMatching(name, R"(cudnn-(\d{1,2}\.\d)-(?:linux|win))");
    return old.isKnown() ? old
                         : versionMatching(name, R"((?:^cuda|cudnn[^/]*[-_+]cu(?:da-?)?)(\d{1,2}(?:\.\d)?)(?!\d))");
}

std::optional<CudnnIdentity> identityInArchiveName(const QString &name)
{
    // Browsers add " (1)", and save a .tgz as .solitairetheme8. A part-file is a download still under way.
    static const QRegularExpression download(
        R"(cudnn(?!.*(samples|jit|frontend|-dev|-doc)).*\.(zip|tgz|tar|gz|xz|whl|deb|solitairetheme8)$)");
    const QString lower = name.toLower();
    if (!download.match(lower).hasMatch())
        return std::nullopt;

    CudnnIdentity identity{.version = versionMatching(name, R"([-_]v(\d+(?:\.\d+){0,2}))"),
                           .cuda = cudaInArchiveName(name)};
    if (!identity.version.isKnown())
        identity.version = versionMatching(name, R"([-_](\d+\.\d+\.\d+))");
    if (lower.contains("linux") || lower.endsWith(".deb"))
        identity.os = Os::Linux;
    else if (lower.contains("-win"))
        identity.os = Os::Windows;
    for (const auto &[words, processor] : {std::pair{"x64|x86_64|amd64", Processor::X64},
                                           {"sbsa|aarch64|arm64", Processor::Arm64},
                                           {"ppc64", Processor::Ppc64}}) {
        if (lower.contains(QRegularExpression(words)))
            identity.processor = processor;
    }
    return identity;
}

} // namespace gpuready
