#pragma once

#include "core/model/snapshot/Environment.h"

// The environment that the system keeps for programs yet to start.
namespace gpuready::platform {

// What a new terminal would get, or nothing if that cannot be found out. `quick` rules out starting a shell.
std::optional<Environment> newTerminalEnvironment(bool quick);

// Windows keeps variables in the registry. Linux has no such store: reading gives nothing, and writing throws.
StoredVariables readStoredVariables(Scope scope);
// No value removes the variable.
void writeStoredVariable(Scope scope, const QString &name, const std::optional<StoredValue> &value);

// Makes the system take up changed settings: the loader cache on Linux, the change broadcast on Windows.
void publishSettings();

} // namespace gpuready::platform
