#pragma once

#include "core/base/Monitor.h"
#include "core/model/plan/StagedCudnn.h"
#include "core/system/io/HashingWriter.h"

namespace gpuready {

// What an archive held, before it is known to be one whole cuDNN.
struct Unpacked
{
    QString shownName;
    QMap<QString, StagedFile> files;
    // Names that may tell its CUDA, the most telling first.
    QStringList labels;
};

// Unpacks cuDNN's files, and only those, flat into the folder. Of an archive with builds for several CUDA majors, takes
// the wanted one if it is there.
Unpacked unpack(const QString &archive, const QString &folder, const Version &wantedCuda, const Monitor &monitor,
                Flushing flushing = Flushing::Early);

} // namespace gpuready
