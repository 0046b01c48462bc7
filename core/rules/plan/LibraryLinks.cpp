#include "core/rules/plan/LibraryLinks.h"

#include "core/base/Lists.h"

#include <QRegularExpression>

namespace gpuready {
namespace {

// NVIDIA's wheels begin with CUDA 11 and cuDNN 8, but cuFFT and cuRAND kept the names that they had in CUDA 10.1.
bool isInNoWheel(const QString &name)
{
    static const QRegularExpression stillInUse(R"(^lib(cufftw?|curand)\.so\.10$)");
    const int major = Version::parse(name.section(".so.", 1)).major();
    return name.startsWith("libcudnn") ? major <= 7 : major <= 10 && !name.contains(stillInUse);
}

// By name, from the first folder that has it.
QMap<QString, QString> linkTargets(const QStringList &folders, bool isSelected, const QStringList &placed,
                                   const LinksOnDisk &disk)
{
    const auto isFree = [&](const QString &name) {
        return isInNoWheel(name) && !disk.namesInUse.contains(name) && !disk.links.contains(name);
    };
    QMap<QString, QString> targets;
    for (const QString &folder : folders) {
        QStringList names = disk.libraries.value(folder);
        for (const QString &path : filtered(placed, [&](const QString &each) { return folderOf(each) == folder; }))
            names << fileNameOf(path);
        for (const QString &name : filtered(names, isLinkable)) {
            if (!targets.contains(name) && (isSelected || isFree(name)))
                targets[name] = folder + '/' + name;
        }
    }
    return targets;
}

// A library looks for its own parts beside the link that it was found by, so a set is linked whole.
QString setOf(const QString &name)
{
    return name.startsWith("libcudnn") ? name.section(".so.", 1) : QString("toolkit");
}

// Those of which the user's own library path offers another copy.
QSet<QString> contestedSets(const QStringList &names, const LinksOnDisk &disk)
{
    // Toolkits of different majors share other names, such as cuSOLVER's.
    static const QRegularExpression standsForItsSet("^lib(cudnn|cudart|cublas)");
    QSet<QString> sets;
    for (const QString &name : names.filter(standsForItsSet)) {
        if (!isInNoWheel(name) && disk.namesOnUsersPath.contains(name))
            sets << setOf(name);
    }
    return sets;
}

} // namespace

bool isLinkable(const QString &name)
{
    static const QRegularExpression known(
        R"(\Alib(cudart|cublas(Lt)?|nvblas|cufftw?|curand|cusolver(Mg)?|cusparse|cupti|npp[a-z]+)"
        R"(|nvrtc(-builtins)?|nvJitLink|nvgraph|nvjpeg|cudnn[a-z_]*)\.so\.\d+(\.\d+)?\z)");
    return name.contains(known);
}

QStringList librariesPlacedBy(const QList<Step> &steps)
{
    QStringList paths;
    for (const Step &step : steps) {
        std::visit(Overloaded{[&](const PlaceComponent &component) {
                                  for (const ComponentFile &file : component.files)
                                      paths << component.path + '/' + file.name;
                              },
                              [&](const PlaceFile &file) { paths << file.path; },
                              [&](const PlaceLink &link) { paths << link.path; }, [](const auto &) {}},
                   step.action);
    }
    return filtered(
        paths, [](const QString &path) { return path.contains(".so.") || path.endsWith(".dll", Qt::CaseInsensitive); });
}

QList<Action> planLinks(Settings &settings, const QStringList &folders, bool isSelected, const QStringList &placed,
                        const LinksOnDisk &disk)
{
    const QMap<QString, QString> targets = linkTargets(folders, isSelected, placed, disk);
    const QSet<QString> contested = contestedSets(targets.keys(), disk);
    QList<Action> links;
    bool isUsed = !disk.links.isEmpty();
    for (const auto &[name, target] : targets.asKeyValueRange()) {
        if (!isInNoWheel(name) && !contested.contains(setOf(name))) {
            // It was contested once, and would now hide a wheel's copy for nothing.
            if (disk.links.contains(name))
                links << RemoveFile{disk.folder + '/' + name, disk.links[name]};
            continue;
        }
        isUsed = true;
        if (disk.links.value(name).linkTarget != target)
            links << PlaceLink{disk.folder + '/' + name, disk.links.value(name), target};
    }
    if (!isUsed)
        return {};
    if (!canBeOnSearchPath(Os::Linux, disk.folder))
        throw Error(Msg::UnusablePath, {disk.folder});
    settings.libraryFolders.removeAll(disk.folder);
    settings.libraryFolders.prepend(disk.folder);
    QList<Action> actions;
    for (const QString &folder : disk.missingFolders)
        actions << MakeFolder{folder};
    return actions + links;
}

} // namespace gpuready
