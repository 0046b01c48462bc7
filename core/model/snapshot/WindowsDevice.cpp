#include "core/model/snapshot/WindowsDevice.h"

#include <QRegularExpression>

namespace gpuready {

std::optional<Gpu> gpuOf(const WindowsDevice &device)
{
    static const QRegularExpression vendorAndDevice(R"(VEN_([0-9A-F]{4})&DEV_([0-9A-F]{4}))");
    const QString ids = device.ids.join(' ').toUpper();
    const QRegularExpressionMatch match = vendorAndDevice.match(ids);
    if (!match.hasMatch() || !ids.contains("CC_03"))
        return std::nullopt;

    Gpu gpu;
    gpu.pciId = (match.captured(1) + ':' + match.captured(2)).toLower();
    gpu.boundDriver = device.service;
    gpu.problemCode = device.problemCode;
    // Without the maker's driver, the description is "Microsoft Basic Display Adapter" in some language.
    if (!device.service.isEmpty() && device.service.compare("BasicDisplay", Qt::CaseInsensitive) != 0)
        gpu.name = device.description;
    if (device.bus && device.address)
        gpu.pciAddress = QString::asprintf("0000:%02x:%02x", *device.bus, *device.address >> 16);
    return gpu;
}

Version nvidiaDriverVersion(const Version &windowsVersion)
{
    const QStringList parts = windowsVersion.toString().split('.');
    if (parts.size() != 4)
        return {};
    return Version::parse(QString(parts[2].right(1) + parts[3].rightJustified(4, '0')).insert(3, '.'));
}

qint64 pagingGrowth(const QStringList &settings, qint64 presentBytes, const std::function<qint64(QChar)> &freeOnDrive)
{
    // A path, then the least and the most in MiB. With no sizes, or with 0 0, Windows manages the file.
    qint64 onDisks = 0;
    qint64 allowed = 0;
    bool isManaged = false;
    for (const QString &setting : settings) {
        const QStringList words = setting.split(' ', Qt::SkipEmptyParts);
        if (words.isEmpty())
            continue;
        const qint64 most = words.last().toLongLong() << 20;
        onDisks += std::max<qint64>(0, freeOnDrive(words.first().front()));
        allowed += most;
        isManaged = isManaged || most == 0;
    }
    return isManaged ? onDisks : std::clamp<qint64>(allowed - presentBytes, 0, onDisks);
}

} // namespace gpuready
