#pragma once

#include "core/model/report/Language.h"
#include "core/rules/diagnose/Assessment.h"
#include "core/text/Guide.h"
#include "core/text/Language.h"

namespace gpuready {

// How one finding is put right on one PC. It has the same steps in every language, so two people can follow it
// together.
struct Walkthrough
{
    Language language = Language::English;
    Message finding;
    QString title;
    QString advice; // for this PC, where the steps are general
    QList<GuideStep> steps;
    QStringList commands;
    QString avoid;

    static Walkthrough of(const Finding &finding, const Assessment &assessment, Language language);
    QString heading() const { return QString::number(finding.code()) + ' ' + title; }
};

} // namespace gpuready
