#pragma once

#include "core/base/Monitor.h"

#include <QUrl>

#include <chrono>

namespace gpuready {

struct Transfer
{
    QUrl url;
    QString partFile; // goes on from what it holds
    qint64 size = 0;  // 0 when unknown
    // Without a hash, the server's validator alone shows that two pieces are of one file.
    bool hasKnownHash = false;
    std::chrono::milliseconds stallLimit{30'000};
    // Where a text is asked for, which may then be a web page: how long it may be.
    std::optional<int> mostMebibytesOfText;
};

// Fetches one file over HTTP or HTTPS, through the system's proxy, and returns its SHA-256. A connection that drops or
// stalls is resumed. Blocks its thread. When it throws, the part-file keeps what is worth resuming.
QString runTransfer(const Transfer &transfer, const Monitor &monitor);

// Whether these first bytes are a web page's, as a sign-in or an error page is.
bool isWebPage(QByteArrayView start);

} // namespace gpuready
