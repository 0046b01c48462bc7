#pragma once

#include "core/rules/diagnose/Assessment.h"

namespace gpuready {

// A PC in one line: for reading aloud, or for a row of a table.
struct Summary
{
    QString gpu;
    Version driver;
    Version cuda;
    Version cudnn;
    Goal goal;
    std::optional<bool> ready;
    QList<MessageId> faults; // the one to start with first; then why tests failed
    QList<MessageId> notes;  // those that have steps, since only the caller knows whether the program minds them
    std::optional<MessageId> likelyCause; // also among the faults

    static Summary of(const Assessment &assessment);
};

} // namespace gpuready
