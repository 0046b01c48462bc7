#pragma once

#include "app/cli/Reply.h"
#include "core/flow/Checkup.h"

namespace gpuready::cli {

struct Options
{
    std::optional<Goal> goal;
    QString archive;
    QString cudaPath;
    std::optional<Scope> scope;
    std::chrono::seconds timeLimit = defaultTimeLimit;
    bool quick = false;
    bool acceptsLicense = false;
    bool skipsSelfTest = false;
    bool finishes = false;
    bool abandons = false;
    bool isDryRun = false;
    bool isConfirmed = false;
};

// In CheckCommands.cpp: they only look.
Exit check(const Options &options, Reply &reply);
Exit selftest(const Options &options, Reply &reply);
Exit history(const Options &options, Reply &reply);
Exit reportAssessment(const Assessment &assessment, Reply &reply);

// In ChangeCommands.cpp.
Exit install(const Options &options, Reply &reply);
Exit undo(const Options &options, Reply &reply);
Exit recover(const Options &options, Reply &reply);

} // namespace gpuready::cli
