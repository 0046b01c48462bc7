#pragma once

#include "core/model/catalog/Download.h"

#include <QJsonDocument>

namespace gpuready::tests {

// As NVIDIA would list these archives, which are of one release.
inline QByteArray manifestOf(const QList<Download> &archives, const QString &driver = {})
{
    QJsonObject manifest{{"nvidia_driver", QJsonObject{{"version", driver}}}};
    for (const Download &archive : archives) {
        const QJsonObject file{{"relative_path", archive.url.section("redist/", 1)},
                               {"sha256", archive.sha256},
                               {"size", QString::number(archive.size)}};
        manifest[archive.component]
            = QJsonObject{{"version", archive.version.toString()},
                          {nameOf(archive.os) + "-x86_64",
                           archive.isCudnn() ? QJsonObject{{"cuda" + archive.cuda.toString(), file}} : file}};
    }
    return QJsonDocument(manifest).toJson();
}

inline QList<Download> toolkitArchives(const Version &release)
{
    QList<Download> archives;
    for (const char *component : {"cuda_cudart", "libcublas", "cuda_nvcc"})
        archives.append({component,
                         release,
                         release,
                         {},
                         Os::Linux,
                         QString("cuda/redist/%1.tar.xz").arg(component),
                         1,
                         QString(64, 'a')});
    return archives;
}

inline Download cudnnArchive(const Version &release, int cuda)
{
    return {Download::cudnnComponent,    release, release,         {cuda}, Os::Linux,
            "cudnn/redist/cudnn.tar.xz", 1,       QString(64, 'a')};
}

} // namespace gpuready::tests
