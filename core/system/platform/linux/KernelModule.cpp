#include "core/system/io/Process.h"
#include "core/system/platform/Inventory.h"
#include "core/system/platform/linux/SystemFiles.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace gpuready::platform {

namespace {

// modprobe knows only what depmod has listed. Debian calls it nvidia-current, and old Ubuntu nvidia_390.
QString moduleFileIn(const QString &tree)
{
    static const QRegularExpression listed(
        R"(^(\S*/nvidia(?:[-_](?:current|open|tesla|legacy|\d+(?:xx)?|srv|server))*\.ko(?:\.\w+)?):)",
        QRegularExpression::MultilineOption);
    const QString path = listed.match(QString::fromLatin1(peekFile(tree + "/modules.dep", 16 << 20))).captured(1);
    return !path.isEmpty() && QFileInfo::exists(tree + '/' + path) ? tree + '/' + path : QString();
}

struct ModuleInfo
{
    QString version;
    QString licence;
    QString signer;
    bool isSigned = false;
};

ModuleInfo infoOfPlainModule(const QString &path)
{
    QFile file(path);
    const uchar *mapped = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (!mapped)
        return {};
    const QByteArray bytes = QByteArray::fromRawData(reinterpret_cast<const char *>(mapped), file.size());
    const auto field = [&](const QByteArray &name) {
        const qsizetype at = bytes.indexOf('\0' + name + '=');
        return at < 0 ? QString() : QString::fromLatin1(bytes.mid(at + name.size() + 2, 64).split('\0').first());
    };
    ModuleInfo info{field("version"), field("license"), {}, bytes.endsWith("~Module signature appended~\n")};
    // In the signature, the issuer's common name follows its object id, a type and a length.
    const QByteArray tail = bytes.right(2048);
    const qsizetype at = tail.lastIndexOf("\x06\x03\x55\x04\x03");
    if (info.isSigned && at >= 0 && at + 7 < tail.size())
        info.signer = QString::fromUtf8(tail.mid(at + 7, tail[at + 6] & 0x7f));
    return info;
}

ModuleInfo infoOfCompressedModule(const QString &path)
{
    const QString program = QStandardPaths::findExecutable("modinfo", {"/usr/sbin", "/sbin", "/usr/bin"});
    const QString listing = QString::fromUtf8(runProcess({program, {path}}).output);
    const auto field = [&](const QString &name) {
        return QRegularExpression('^' + name + ": *(.*)$", QRegularExpression::MultilineOption)
            .match(listing)
            .captured(1);
    };
    return {field("version"), field("license"), field("signer"), listing.contains("\nsig_")};
}

QByteArray firmwareVariable(const QString &root, const QString &name)
{
    // Four bytes of attributes come first.
    return peekFile(filesIn(under(root, "sys/firmware/efi/efivars"), {name + "-*"}).value(0)).mid(4);
}

bool enforcesSignatures(const QString &root)
{
    // Some kernels, such as Arch's, load any module even under Secure Boot.
    return firmwareVariable(root, "SecureBoot") == "\x01"
           && (shortText(under(root, "sys/module/module/parameters/sig_enforce")) == "Y"
               || !shortText(under(root, "sys/kernel/security/lockdown")).contains("[none]"));
}

void describeModuleFile(KernelModule &module, const QString &root)
{
    const ModuleInfo info
        = module.file.endsWith(".ko") ? infoOfPlainModule(module.file) : infoOfCompressedModule(module.file);
    module.fileVersion = Version::parse(info.version);
    if (!module.fileVersion.isKnown())
        return;
    if (module.flavour == ModuleFlavour::Unknown && !info.licence.isEmpty())
        module.flavour = info.licence.contains("GPL") ? ModuleFlavour::Open : ModuleFlavour::Closed;
    module.signer = info.signer;
    // A distribution's own key is built into its kernel, so only one made on this PC has to be in the firmware's lists.
    const bool isBuiltHere = module.file.contains("/dkms/") || module.file.contains("/extra/");
    const QByteArray enrolled = firmwareVariable(root, "MokListRT");
    const bool isStranger = isBuiltHere && !enrolled.isEmpty() && !info.signer.isEmpty()
                            && !(enrolled + firmwareVariable(root, "db")).contains(info.signer.toUtf8());
    if (!info.isSigned)
        module.signature = ModuleSignature::Unsigned;
    else
        module.signature = isStranger ? ModuleSignature::NotEnrolled : ModuleSignature::Signed;
}

void describeBuilds(KernelModule &module, const QString &root, const QString &tree)
{
    for (const QString &other : foldersIn(folderOf(tree))) {
        if (other != tree && !moduleFileIn(other).isEmpty())
            module.otherKernels << fileNameOf(other);
    }
    for (const QString &package : foldersIn(under(root, "var/lib/dkms"), "nvidia*")) {
        module.usesDkms = true;
        for (const QString &version : foldersIn(package)) {
            if (QFileInfo::exists(version + "/build/make.log"))
                module.buildLog = version + "/build/make.log";
        }
    }
}

} // namespace

KernelModule readKernelModule(const SystemSource &source, const QString &release)
{
    const QString &root = source.root;
    const QString banner = shortText(under(root, "proc/driver/nvidia/version"));
    const QString tree = under(root, "lib/modules/" + release);
    KernelModule module;
    module.isLoaded = !banner.isEmpty() || QFileInfo::exists(under(root, "sys/module/nvidia"));
    if (banner.contains("Kernel Module"))
        module.flavour = banner.contains("Open Kernel Module") ? ModuleFlavour::Open : ModuleFlavour::Closed;
    if (const QString users = shortText(under(root, "sys/module/nvidia_uvm/refcnt")); !users.isEmpty())
        module.uvmUsers = users.toInt();
    module.hasTree = QFileInfo::exists(tree + "/modules.dep");
    if (!module.hasTree)
        return module;

    module.hasHeaders = QFileInfo::exists(tree + "/build/Makefile");
    module.file = moduleFileIn(tree);
    module.needsSignature = enforcesSignatures(root);
    if (module.file.isEmpty())
        describeBuilds(module, root, tree);
    else if (!module.isLoaded || kernelDriverVersion(root) != source.libraryVersion)
        describeModuleFile(module, root);
    return module;
}

} // namespace gpuready::platform
