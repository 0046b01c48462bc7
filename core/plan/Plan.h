#pragma once

#include "core/base/FileState.h"
#include "core/plan/SettingsFiles.h"
#include "core/snapshot/Environment.h"

// A change to a PC, as data. The review, the dry run, the worker and the journal all use this one description, and
// nothing else changes the machine. Paths are resolved, and `before` is what the review saw there.
namespace gpuready {

struct MakeFolder
{
    static constexpr const char *kind = "make-folder";
    QString path;
    JSON_FIELDS(path)
};

struct PlaceFile
{
    static constexpr const char *kind = "place-file";
    QString path;
    FileState before;
    QString source;
    qint64 size = 0;
    QString sha256;
    bool executable = false;
    JSON_FIELDS(path, before, source, size, sha256, executable)
};

struct PlaceLink
{
    static constexpr const char *kind = "place-link";
    QString path;
    FileState before;
    QString target;
    JSON_FIELDS(path, before, target)
};

struct RemoveFile
{
    static constexpr const char *kind = "remove-file";
    QString path;
    FileState before;
    JSON_FIELDS(path, before)
};

// Holds settings, not text, so that the worker cannot be handed a script.
struct WriteSettings
{
    static constexpr const char *kind = "write-settings";
    QString path;
    FileState before;
    Syntax syntax = Syntax::Sh;
    Settings settings;
    QString sha256; // of the text, by which a later release knows the file for ours
    JSON_FIELDS(path, before, syntax, settings, sha256)
};

struct AddLine
{
    static constexpr const char *kind = "add-line";
    QString path;
    FileState before;
    QString line;
    bool endsLastLine = false; // the file did not end in a line break
    JSON_FIELDS(path, before, line, endsLastLine)
};

struct SetVariable
{
    static constexpr const char *kind = "set-variable";
    Scope scope = Scope::User;
    QString name;
    std::optional<StoredValue> before;
    StoredValue after;
    JSON_FIELDS(scope, name, before, after)
};

struct PrependPath
{
    static constexpr const char *kind = "prepend-path";
    Scope scope = Scope::User;
    QStringList folders;
    std::optional<StoredValue> before;
    JSON_FIELDS(scope, folders, before)
};

// Refreshes Linux's loader cache, or tells running Windows programs that variables have changed.
struct PublishSettings
{
    static constexpr const char *kind = "publish-settings";
    Os os = Os::Linux;
    JSON_FIELDS(os)
};

using Action = std::variant<MakeFolder, PlaceFile, PlaceLink, RemoveFile, WriteSettings, AddLine, SetVariable,
                            PrependPath, PublishSettings>;

struct Step
{
    Action action;
    bool privileged = false;
    JSON_FIELDS(action, privileged)
};

struct Plan
{
    Os os = Os::Linux;
    QString toolkit;
    Version cuda;
    Version cudnn;     // unknown when only the environment is set
    QList<Step> steps; // the privileged ones first
    JSON_FIELDS(os, toolkit, cuda, cudnn, steps)

    bool needsPrivilege() const { return !steps.isEmpty() && steps.first().privileged; }
};

// The bytes that a step writes, as far as they matter to a progress bar.
inline qint64 bytesOf(const Step &step)
{
    const auto *file = std::get_if<PlaceFile>(&step.action);
    return file ? file->size : 0;
}

// A plan, with what its reader should know.
struct Proposal
{
    Plan plan;
    QList<Message> notes;
    Scope scope = Scope::User;
    QString cudnnLibrary; // the one that programs should load afterwards
};

} // namespace gpuready
