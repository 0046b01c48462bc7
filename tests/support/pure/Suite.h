#pragma once

#include "core/base/Json.h"

#include <QFile>
#include <QSysInfo>
#include <QTest>

namespace gpuready::tests {

// The sanitizers make everything ten times as slow, so the longest loops then take a sample.
inline bool isSanitized()
{
    return qEnvironmentVariableIsSet("GPUREADY_SANITIZED");
}

// Test classes share a program, which saves minutes of linking.
inline QMap<QString, std::function<std::unique_ptr<QObject>()>> &suites()
{
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

template<class Suite>
bool addSuite(const char *name)
{
    suites().insert(name, [] { return std::make_unique<Suite>(); });
    return true;
}

inline bool onWindows()
{
    return QSysInfo::kernelType() == "winnt";
}

// A file of the repository, such as "tests/data/message-ids.txt".
inline QByteArray sourceFile(const QString &path)
{
    QFile file(GPUREADY_SOURCE "/" + path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// The id of the error that the work throws, or "none".
template<class Work>
QString errorOf(Work work)
{
    const std::optional<Message> error = attempt(work);
    return error ? error->name() : "none";
}

} // namespace gpuready::tests

#define ADD_SUITE(Class) const bool added##Class = addSuite<Class>(#Class);
