#pragma once

#include "core/plan/InstallPlan.h"
#include "core/platform/Repairs.h"

// What is on the disk where fixes would write. core/probe/FixSurvey gathers it, so that planning reads no disk.
namespace gpuready {

// A name that a mend would make, replace or remove.
struct FixTarget
{
    QString path; // with its folder resolved
    FileState state;
    std::optional<PackageManager> owner;
    bool needsPrivilege = false;
    std::optional<platform::FileMode> mode;
    QString sha256;   // of the contents; empty where they are not needed, or cannot be read
    QString resolved; // the file that it leads to, or will once the links are mended; empty if there is none
    QString resolvedSha256;
    bool isAnotherPersons = false; // neither root's nor the calling user's
};

struct LoaderFile
{
    FixTarget file;
    QByteArray text;
    QMap<QString, QString> folders; // as it spells them, and resolved
};

struct IcdSite
{
    QString folder;
    QStringList missingFolders;
    QStringList names;
    bool needsPrivilege = false;
};

struct SwitchSite
{
    InstallChoice choice;
    Site site;
};

// The keys of the maps are paths as the mends spell them.
struct FixSite
{
    QMap<QString, FixTarget> files;
    QMap<QString, FixTarget> modes; // with every link followed
    QMap<QString, QString> resolvedFolders;
    QStringList openFolders;
    QMap<QString, SwitchSite> switches;
    QMap<QString, BindingSite> pythons;         // those that can be written
    QMap<QString, QList<FixTarget>> buildRules; // by toolkit
    ShellSite shells;
    LinkSite links;
    QString ownStartUpText; // all of the user's, which is read after the system's
    QList<LoaderFile> loaderFiles;
    IcdSite icd;
    QString plainTemp;
    QList<MakeFolder> plainTempFolders;
    QString home;
    QString user;
    QStringList gpuGroups;
    QStringList joinedGroups;
    bool isUvmInUse = false;
};

} // namespace gpuready
