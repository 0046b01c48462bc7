#pragma once

#include "core/rules/choose/FromSource.h"

// A first program, or a build of TensorFlow, in a folder of the user's.
namespace gpuready {

// What a project is set for.
struct Project
{
    Goal goal;
    Os os = Os::Linux;
    std::optional<Toolkit> toolkit;
    std::optional<Compiler> compiler; // one that the toolkit accepts
    int mscNumber = 0;                // that compiler's, else the newest that the toolkit accepts
    Capability target;                // unknown without a GPU; then nvcc's default serves
    std::optional<FromSource> fromSource;
    QString python; // for a build from source
    QString cudnnRoot;
    JSON_FIELDS(goal, os, toolkit, compiler, target, fromSource)
};

// Throws when the PC lacks what that goal's project is built with.
Project projectFor(const Goal &goal, const Snapshot &snapshot, const Catalog &catalog);

// Contents by name. A script's name ends in .sh.
using ProjectFiles = QMap<QString, QByteArray>;

} // namespace gpuready
