#include "core/system/download/Batch.h"
#include "core/system/platform/Sha256.h"
#include "tests/support/Sandbox.h"
#include "tests/support/WebServer.h"

#include <QRandomGenerator>

namespace gpuready::tests {

class DownloadTest : public QObject
{
    Q_OBJECT

    using Request = WebServer::Request;
    using Response = WebServer::Response;

    static QByteArray noise(quint32 seed)
    {
        QByteArray bytes(300'000, Qt::Uninitialized);
        QRandomGenerator(seed).fillRange(reinterpret_cast<quint32 *>(bytes.data()), bytes.size() / 4);
        return bytes;
    }

    Download listed(bool hasHash = true) const
    {
        return {.component = "libcublas",
                .url = "cuda/redist/libcublas/a.tar.xz",
                .size = hasHash ? m_bytes.size() : 0,
                .sha256 = hasHash ? platform::Sha256::of(m_bytes) : QString()};
    }

    Response cut(const Request &request, bool stalls = false) const
    {
        Response response = WebServer::serve(m_bytes, request);
        response.cutAfter = 70'000;
        response.stalls = stalls && response.body.size() > response.cutAfter;
        return response;
    }

    static Source sourceOf(const WebServer &server) { return {server.url(), {}, std::chrono::milliseconds(700)}; }

    const QByteArray m_bytes = noise(1);
    std::unique_ptr<Sandbox> m_pc;

private slots:
    void init()
    {
        REQUIRE_SANDBOX();
        m_pc = std::make_unique<Sandbox>();
    }
    void cleanup() { m_pc.reset(); }

    void badServers_data()
    {
        QTest::addColumn<WebServer::Script>("script");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char *name, const char *outcome, const WebServer::Script &script) {
            QTest::newRow(name) << script << outcome;
        };
        const auto good = [this](const Request &request) { return WebServer::serve(m_bytes, request); };
        row("drops again and again", "none", [this](const Request &r) { return cut(r); });
        row("stalls", "none", [=, this](const Request &r) { return r.number == 0 ? cut(r, true) : good(r); });
        row("ignores ranges", "none", [=, this](const Request &r) { return r.number == 0 ? cut(r) : good({}); });
        row("answers another range", "none", [=, this](const Request &r) {
            return r.number == 0 ? cut(r) : good({{}, r.from / 2});
        });
        row("redirects", "none", [=](const Request &r) {
            return r.path == "/moved" ? good(r) : Response{302, "<html>", "Location: /moved\r\n"};
        });
        row("redirects, and drops", "none", [this](const Request &r) {
            return r.path == "/moved" ? cut(r) : Response{302, {}, "Location: /moved\r\n"};
        });
        row("is busy at first", "none", [=](const Request &r) {
            return r.number < 2 ? Response{503, "busy"} : good(r);
        });
        row("is busy for longer than four tries", "none", [=](const Request &r) {
            return r.number < 5 ? Response{429, "busy", "Retry-After: 0\r\n"} : good(r);
        });
        row("asks for an hour", "download-failed", [](const Request &) {
            return Response{429, "busy", "Retry-After: 3600\r\n"};
        });
        row("is laid out from compute/", "none",
            [=](const Request &r) { return r.path.startsWith("/compute/") ? good(r) : Response{404}; });
        row("never gets further", "download-failed", [this](const Request &) { return cut({}); });
        row("never answers", "download-failed", [](const Request &) { return Response{200, "x", {}, 0, true}; });
        row("redirects for ever", "download-failed", [](const Request &) {
            return Response{302, {}, "Location: /again\r\n"};
        });
        row("403", "download-denied", [](const Request &) { return Response{403, "no"}; });
        row("404", "download-not-found", [](const Request &) { return Response{404, "no"}; });
        row("login page", "download-denied", [](const Request &) {
            return Response{200, "Sign in", "Content-Type: text/html\r\n"};
        });
        row("untyped login page", "download-denied", [](const Request &) {
            return Response{200, "\r\n<!DOCTYPE HTML>"};
        });
        row("wrong hash", "download-corrupt", [](const Request &r) { return WebServer::serve(noise(2), r); });
        row("too short", "download-corrupt", [this](const Request &) { return Response{200, m_bytes.left(9)}; });
        row("too long", "download-corrupt", [this](const Request &) { return Response{200, m_bytes + m_bytes}; });
    }
    void badServers()
    {
        QFETCH(const WebServer::Script, script);
        QFETCH(const QString, outcome);
        const WebServer server(script);
        QByteArrayList handled;
        const auto handle
            = [&](const Download &, const Fetched &file, const Monitor &) { handled << readFile(file.path); };
        QCOMPARE(errorOf([&] { fetchAll({listed()}, sourceOf(server), handle, {}); }), outcome);
        QVERIFY(handled == (outcome == "none" ? QByteArrayList{m_bytes} : QByteArrayList()));

        // Whatever that left behind, a good server then gives the right file.
        const WebServer good([this](const Request &request) { return WebServer::serve(m_bytes, request); });
        QVERIFY(readFile(fetch(listed(), sourceOf(good), {}).path) == m_bytes);
        QVERIFY(outcome != "none" || good.requests().isEmpty());
    }

    void aCancelledDownloadGoesOnNextTime()
    {
        const WebServer server(
            [this](const Request &r) { return r.number == 0 ? cut(r, true) : WebServer::serve(m_bytes, r); });
        qint64 done = 0;
        const Monitor monitor{[&](const Progress &progress) { done = progress.doneBytes; },
                              [&] { return done == 70'000; }};
        QCOMPARE(errorOf([&] { fetch(listed(), {server.url()}, monitor); }), "cancelled");
        QCOMPARE(bytesToFetch(listed(), {server.url()}), m_bytes.size() - 70'000);
        QVERIFY(readFile(fetch(listed(), {server.url()}, {}).path) == m_bytes);
        QCOMPARE(server.requests().last().from, 70'000);
    }

    void withNoHashTwoFilesAreNeverSpliced()
    {
        const WebServer server(
            [this](const Request &r) { return r.number == 0 ? cut(r) : WebServer::serve(noise(2), r); });
        QVERIFY(readFile(fetch(listed(false), sourceOf(server), {}).path) == noise(2));
        QCOMPARE(server.requests().last().from, 70'000);
    }

    void aDamagedCacheIsFetchedAgain()
    {
        const WebServer server([this](const Request &request) { return WebServer::serve(m_bytes, request); });
        writeFile(fetch(listed(), sourceOf(server), {}).path, noise(3));
        QVERIFY(readFile(fetch(listed(), sourceOf(server), {}).path) == m_bytes);

        const auto refuse
            = [](const Download &, const Fetched &, const Monitor &) { throw Error(Msg::ArchiveDamaged); };
        QCOMPARE(errorOf([&] { fetchAll({listed(false)}, sourceOf(server), refuse, {}); }), "archive-damaged");
        QVERIFY(bytesToFetch(listed(false), sourceOf(server)) > 0);
    }

    // The second file is held back until the first is being handled.
    void handlingOverlapsDownloading()
    {
        std::atomic<bool> isHandling = false;
        const WebServer server([&](const Request &r) {
            return r.path.endsWith("b") && !isHandling ? Response{503} : WebServer::serve(m_bytes, r);
        });
        Download second = listed(false);
        second.url += 'b';
        std::atomic<int> count = 0;
        const auto handle = [&](const Download &, const Fetched &, const Monitor &) {
            isHandling = true;
            ++count;
        };
        QCOMPARE(errorOf([&] { fetchAll({second, listed()}, {server.url()}, handle, {}); }), "none");
        QCOMPARE(count, 2);
    }

    void aFileBehindALoginIsPickedUp()
    {
        const WebServer server([](const Request &) { return Response{403}; });
        const Download cudnn{.component = "cudnn", .url = "redist/cudnn/v7.6.5/cudnn-10.1-linux-x64-v7.6.5.32.tgz"};
        const Source source{server.url(), m_pc->path("Downloads")};
        for (const char *other : {"cudnn-10.2-linux-x64-v7.6.5.32.tgz", "cudnn-10.1-linux-x64-v7.6.5.32.tgz.part"})
            writeFile(source.pickUpFolder + '/' + other, m_bytes);
        writeFile(source.pickUpFolder + '/' + cudnn.fileName(), "<html>Sign in");
        const Message error = attempt([&] { fetch(cudnn, source, {}); }).value_or(Message());
        QCOMPARE(error.name(), "download-needs-login");
        QCOMPARE(error.arguments.value(0), cudnn.fileName());

        const QString saved
            = writeFile(source.pickUpFolder + "/CUDNN-10.1-linux-x64-v7.6.5.32 (1).solitairetheme8", m_bytes);
        QCOMPARE(fetch(cudnn, source, {}).path, saved);
        const WebServer open([](const Request &request) { return WebServer::serve(noise(2), request); });
        QVERIFY(readFile(fetch(cudnn, {open.url(), source.pickUpFolder}, {}).path) == noise(2));
    }

    void spaceIsCheckedFirst()
    {
        Download huge = listed();
        huge.size = qint64(1) << 50;
        QCOMPARE(errorOf([&] { requireSpace({huge}, {"http://127.0.0.1"}, m_pc->home(), 0); }), "not-enough-space");
        QCOMPARE(errorOf([&] { requireSpace({huge}, {m_pc->home()}, m_pc->home(), 1); }), "none");
        QCOMPARE(errorOf([&] { Source::from("ftp://127.0.0.1/"); }), "not-a-mirror");
    }
};

ADD_SUITE(DownloadTest)

} // namespace gpuready::tests

#include "DownloadTest.moc"
