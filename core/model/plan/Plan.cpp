#include "core/model/plan/Plan.h"

#include "core/base/Lists.h"
#include "core/model/catalog/Components.h"
#include "core/model/plan/WindowsPath.h"

namespace gpuready {

qint64 PlaceComponent::size() const
{
    qint64 bytes = 0;
    for (const ComponentFile &file : files)
        bytes += file.size;
    return bytes;
}

QStringList PlaceComponent::folders() const
{
    QStringList all;
    for (const ComponentFile &file : files) {
        for (QString folder = folderOf(file.name); !folder.isEmpty(); folder = folderOf(folder))
            all << path + '/' + folder;
    }
    all.removeDuplicates();
    all.sort();
    return all;
}

QStringList RunInstaller::commandFor(const QString &file) const
{
    return (os == Os::Windows ? QStringList{nativePath(os, file)} : QStringList{"/bin/sh", file})
           + installerArguments(os, cuda, parts, path);
}

std::optional<StoredValue> EditPath::after() const
{
    const std::optional<StoredValue> shorter = withoutEntries(before, dropped);
    return withFoldersLast(folders.isEmpty() ? shorter : withFoldersFirst(shorter, folders), last);
}

std::optional<StoredValue> EditPath::takenBackFrom(const std::optional<StoredValue> &current) const
{
    if (current == before || current == after())
        return before;
    const std::optional<StoredValue> shorter = withoutEntries(before, dropped);
    const std::optional<StoredValue> ended = withoutFolders(current, last);
    return withEntriesBack(folders.isEmpty() ? ended : withoutFoldersFirst(ended, shorter, folders), before, dropped);
}

qint64 bytesOf(const Step &step)
{
    return std::visit(Overloaded{[](const PlaceFile &file) { return file.size; },
                                 [](const PlaceComponent &component) { return component.size(); },
                                 [](const RunInstaller &installer) { return installer.size; },
                                 [](const MakeCondaPrefix &prefix) { return prefix.size; },
                                 [](const MakePythonEnvironment &venv) { return venv.downloadSize(); },
                                 [](const auto &) { return qint64(0); }},
                      step.action);
}

QString pathOf(const Step &step)
{
    return std::visit(
        [](const auto &action) {
            if constexpr (requires { action.path; })
                return action.path;
            else
                return QString();
        },
        step.action);
}

} // namespace gpuready
