#pragma once

#include "core/model/python/Requirement.h"

#include <functional>

namespace gpuready {

// What a project's files ask for. They state intent, not what is installed.
struct ProjectPins
{
    static constexpr int mostRequirements = 1000;

    QString file; // the one that names its framework
    std::optional<Requirement> python;
    QList<Requirement> requirements;
    QStringList pipOptions;      // such as its own index
    QStringList directArguments; // folders and addresses, as pip takes them
    QStringList condaPackages;

    // Throws Msg::ProjectTooLarge.
    void requireRoom() const;
    // These throw Msg::ProjectLineUnreadable.
    void add(const QString &requirement, const QString &written = {});
    void setPython(const QString &specifier, const QString &written);
    [[noreturn]] void refuse(const QString &line) const;
};

// Gives the text of a file that another includes.
using TextReader = std::function<QString(const QString &path)>;

// Each adds to the pins what the text of that kind of file asks for.
void readRequirementsText(ProjectPins &pins, const QString &text, Os os, const TextReader &read);
void readPyprojectText(ProjectPins &pins, const QString &text);
void readCondaEnvironmentText(ProjectPins &pins, const QString &text, Os os, const TextReader &read);

} // namespace gpuready
