#pragma once

#include "app/wizard/widgets/FindingViews.h"
#include "core/rules/support/Summary.h"
#include "core/text/Labels.h"
#include "core/text/StepText.h"

// The core's values, as widgets.
namespace gpuready::wizard {

// GPU, driver, CUDA, cuDNN and framework as linked blocks.
QWidget *stackPicture(const QList<StackBlock> &blocks);
QWidget *verdictCard(const Assessment &assessment, const Summary &summary);

QWidget *noticeCard(Shape shape, const QString &title, const QString &detail = {});
// Text to take elsewhere, with a button that copies it.
QWidget *copyCard(const QString &name, const QString &title, const QString &text);
QWidget *factsCard(const QList<Fact> &facts);
Column *sentencesCard(const QString &title, const QStringList &sentences);
// Every file, by folder, and every variable before and after.
void addFoldedSteps(Column &page, const QList<Plan> &plans, Direction direction);
// For a change that was not done: why, and what state the PC is in.
QWidget *failureView(const Outcome &outcome);

} // namespace gpuready::wizard
