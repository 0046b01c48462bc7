#include "tests/support/PackageIndex.h"

#include "core/base/Lists.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Process.h"
#include "core/system/platform/Sha256.h"
#include "tests/support/Mirror.h"

namespace gpuready::tests {

PackageIndex::PackageIndex(const Sandbox &pc)
    : m_folder(pc.path("state/index")), m_server([this](const WebServer::Request &request) { return answer(request); })
{
    addWheel(m_folder, "ctranslate2", "4.9.5",
             {{"ctranslate2/__init__.py",
               "print(*{line.split(None, 5)[-1] for line in open('/proc/self/maps') if 'libcublas' in line})\n"
               "__version__ = '4.9.5'\nget_supported_compute_types = lambda device: [device]\n"}},
             "Requires-Dist: helper\nRequires-Dist: windows-helper; sys_platform == 'win32'\n");
    addWheel(m_folder, "helper", "1.0", {{"helper.py", "\n"}, {"_vendor/other-1.dist-info/METADATA", "\n"}});
    addWheel(m_folder, "windows_helper", "1.0");
    addWheel(m_folder, "pip", "99.0");
    addWheel(m_folder, "nvidia_cublas_cu12", "12.8.4.1",
             {{"nvidia/__init__.py", ""}, {"nvidia/cublas/lib/libcublas.so.12", standIn("toolkit")}});
    addWheel(m_folder, "nvidia_cuda_runtime_cu12", "12.8.90",
             {{"nvidia/__init__.py", ""}, {"nvidia/cuda_runtime/lib/libcudart.so.12", standIn("zlibwapi")}});
    addWheel(m_folder, "jupyterlab", "4.0", {{"jupyterlab/__main__.py", "print('serving')\n"}},
             "Requires-Dist: helper\n");
    addWheel(m_folder, "ipykernel", "6.0", {{"ipykernel_launcher.py", "\n"}});

    qunsetenv("PIP_FIND_LINKS");
    qunsetenv("PIP_EXTRA_INDEX_URL");
    qputenv("PIP_INDEX_URL", m_server.url().toUtf8() + "/simple");
    qputenv("PIP_RETRIES", "1");
    qputenv("PIP_RESUME_RETRIES", "0");
}

bool PackageIndex::isPossible()
{
    return !onWindows() && runProcess({"/usr/bin/python3", {"-c", "import ensurepip"}}).succeeded();
}

void PackageIndex::spoil(const QString &partOfPath, int status)
{
    const QMutexLocker lock(&m_mutex);
    m_spoiled = partOfPath;
    m_status = status;
}

qsizetype PackageIndex::downloadsOf(const QString &package) const
{
    return filtered(m_server.requests(),
                    [&](const WebServer::Request &each) { return each.path.startsWith('/' + package + '-'); })
        .size();
}

WebServer::Response PackageIndex::answer(const WebServer::Request &request) const
{
    WebServer::Response response = WebServer::serveFolder(m_folder)(request);
    if (request.path.startsWith("/simple/")) {
        response = {200, "<!DOCTYPE html>", "Content-Type: text/html\r\n"};
        for (const QString &name : fileNamesIn(m_folder, {request.path.section('/', 2, 2).replace('-', '_') + "-*"}))
            response.body += QString("<a href=\"/%1#sha256=%2\">%1</a>")
                                 .arg(name, platform::Sha256::of(readFile(m_folder + '/' + name)))
                                 .toUtf8();
        response.status = response.body.contains("href") ? 200 : 404;
    }
    const QMutexLocker lock(&m_mutex);
    if (!request.path.contains(m_spoiled))
        return response;
    if (m_status > 0)
        return {m_status};
    response.cutAfter = response.body.size() / 2;
    response.stalls = m_status < 0;
    return response;
}

} // namespace gpuready::tests
