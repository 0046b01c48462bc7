#pragma once

#include "core/model/catalog/Additions.h"
#include "core/rules/choose/Recommendation.h"
#include "core/text/Labels.h"

// A recommendation, in the current language.
namespace gpuready {

// "TensorFlow 2.2 · CUDA 10.1.243 · cuDNN 7.6.5", or that there is none.
QString headlineOf(const Recommendation &recommendation);
QList<Fact> downloadFacts(const QList<Download> &downloads);
// Empty when there is nothing for pip to do.
QString pipLine(const Recommendation &recommendation, Os os);

QString driverPage();
QStringList driverSteps(const Selection &selection, const Snapshot &snapshot);
// What to send to whoever has the administrator's password. Empty unless one is needed.
QString requestToAdministrator(const Recommendation &recommendation, const Snapshot &snapshot);
QString numbered(const QStringList &steps);

QString plainText(const Recommendation &recommendation, const Snapshot &snapshot);

// What an update of the catalog has brought, in a sentence.
QString summaryOf(const QList<AddedRelease> &added);
QString whyPythonIsFetched();

} // namespace gpuready
