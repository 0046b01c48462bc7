#pragma once

#include "core/base/FileState.h"
#include "core/model/plan/SettingsFiles.h"
#include "core/model/plan/StagedCudnn.h"
#include "core/model/snapshot/Python.h"

// What is on the disk where an install would write. system/probe/Survey gathers it, so that planning reads no disk.
namespace gpuready {

inline constexpr const char *defaultToolkitLink = "/usr/local/cuda";

struct SeenFile
{
    QString path;
    FileState state;
    QString sha256; // empty where it could not be the same as the new file anyway
};

// Where cuDNN's files go.
struct CudnnOnDisk
{
    QString root;
    bool isOwnFolder = false;     // the toolkit's folders are someone else's to manage
    bool avoidsUsersPath = false; // or they are on the user's own library path
    QMap<CudnnRole, QString> folders;
    QStringList missingFolders; // outermost first
    QList<SeenFile> existing;   // the cuDNN files that are there now
    bool needsPrivilege = false;
};

struct Profile
{
    QString path;
    FileState state;
    QString text;
    bool isWritable = true;
};

// Our folder of links, and the libraries that could be linked to.
struct LinksOnDisk
{
    QString folder;
    QStringList missingFolders;
    QMap<QString, FileState> links;       // by name
    QMap<QString, QStringList> libraries; // their names, by folder
    QStringList namesOnUsersPath;         // that the user's own LD_LIBRARY_PATH takes from another folder
    QStringList namesInUse;               // that a new terminal finds somewhere already
};

// Where one Python environment's binding goes.
struct BindingOnDisk
{
    QString folder;
    Version python;
    Bindings current;
    QStringList missingFolders;
    QMap<QString, Profile> files; // by name, those that exist
    QString onlyFor;              // the Python's prefix, if other environments read that folder too
};

// Where Linux's settings go.
struct ShellsOnDisk
{
    QMap<Syntax, SeenFile> files;
    QList<Profile> profiles;
    QStringList missingFolders;
    std::optional<Profile> fishConfig; // read after our file, so it may undo that
    std::optional<Settings> current;   // what the sh file holds, if a journal knows it

    // Those, or `fresh` where there is no file. Throws for a file that no journal knows: writing it anew would lose
    // what it sets.
    Settings settingsToEdit(const Settings &fresh) const
    {
        if (const SeenFile script = files[Syntax::Sh]; script.state.exists() && !current)
            throw Error(Msg::SettingsNotKnown, {script.path});
        return current.value_or(fresh);
    }
};

// Where a toolkit's components go.
struct ToolkitOnDisk
{
    QStringList missingFolders; // down to its root
    QString privateFolder;      // the one of those that others must not enter
    QStringList existing;       // of the components' files, those that it already has
    bool needsPrivilege = false;
};

// For all users, on Linux.
struct LoaderOnDisk
{
    QStringList listedFolders; // in our file of the loader's configuration, as far as they may stay
    SeenFile openClLink;
    QStringList missingFolders; // down to that link
    QString systemOpenCl;       // empty unless the system has a loader that one of the toolkit's would hide
};

struct InstallOnDisk
{
    ToolkitOnDisk toolkit;
    SeenFile defaultLink;
    CudnnOnDisk cudnn;
    ShellsOnDisk shells;
    LinksOnDisk links;
    LoaderOnDisk loader;
    bool setsCudaItself = false;  // the user's own start-up files select a toolkit
    QString toolkitLibraryFolder; // resolved
    // Those of the toolkit's and cuDNN's folders where someone other than an administrator could plant a library.
    QStringList openFolders;
};

} // namespace gpuready
