#include "core/model/snapshot/Loader.h"
#include "core/base/Lists.h"
#include "core/model/binary/BinaryInfo.h"
#include "core/model/diagnosis/Finding.h"
#include "core/rules/findings/Rule.h"
#include "core/system/io/BinaryFiles.h"
#include "core/system/io/FileIo.h"
#include "core/system/io/Process.h"
#include "core/system/probe/Libraries.h"
#include "tests/support/LibraryPlanting.h"
#include "tests/support/pure/Snapshots.h"
#include "tests/support/pure/SystemVerdicts.h"

#include <QRandomGenerator>
#include <QScopeGuard>

namespace gpuready::tests {

// A program's library imports cuSOLVER, that cuBLAS, and that cuBLASLt. Copies of each are strewn over five folders.
class RandomLayout
{
public:
    static QStringList names() { return {"libcusolver.so.77", "libcublas.so.77", "libcublasLt.so.77"}; }

    RandomLayout(const QString &root, quint32 seed) : m_root(root), m_random(seed)
    {
        for (int index = 0; index < 5; ++index)
            makeFolders(folder(index));
        planting::writeLink(root + "/deep/alias", folder(m_random.bounded(5)));
        for (int level = 0; level < names().size(); ++level) {
            for (int index = 0; index < 5; ++index)
                strew(folder(index), level);
        }
        planting::writeLibrary(root + "/app", withSearchPath({fileNameOf(top()), {names().first()}}));
    }

    QString top() const { return m_root + "/app/libcufft.so.77"; }
    QString folder(int index) const { return m_root + "/f" + QString::number(index); }
    QString anyFolder() { return folder(m_random.bounded(5)); }

    // The working folder is one of the five.
    QString searchPath(bool mayUseOrigin)
    {
        QStringList entries;
        for (int count = m_random.bounded(5); count > 0; --count) {
            const QString name = fileNameOf(anyFolder());
            QStringList choices{anyFolder(),
                                anyFolder() + '/',
                                "",
                                ".",
                                "../" + name,
                                m_root + "/missing",
                                m_root + "/deep/alias",
                                m_root + "/deep/alias/../" + name,
                                entries.value(0, anyFolder())};
            if (mayUseOrigin)
                choices << "$ORIGIN"
                        << "$ORIGIN/../" + name << "${ORIGIN}/../" + name;
            entries << choices[m_random.bounded(choices.size())];
        }
        return entries.join(mayUseOrigin || m_random.bounded(6) > 0 ? ':' : ';');
    }

private:
    Binary withSearchPath(Binary binary)
    {
        const int kind = m_random.bounded(6);
        if (kind == 0 || kind == 1 || kind == 4)
            binary.rpath = searchPath(true);
        if (kind == 2 || kind == 3 || kind == 4)
            binary.runpath = searchPath(true);
        return binary;
    }

    void strew(const QString &where, int level)
    {
        const QString name = names()[level];
        const QString path = where + '/' + name;
        const Binary binary = withSearchPath({name, names().mid(level + 1, 1)});
        switch (m_random.bounded(10)) {
        case 0:
        case 1: break;
        case 2: planting::writeLink(path, "gone"); break;
        case 3: planting::writeLibrary(where, {.ownName = name, .is32Bit = true}); break;
        case 4: planting::writeLink(path, fileNameOf(writeFile(path + ".1.2", bytesOf(Os::Linux, binary)))); break;
        case 5:
            planting::writeLink(path, planting::writeLibrary(m_root + "/store/" + fileNameOf(where), binary));
            break;
        default: planting::writeLibrary(where, binary);
        }
    }

    QString m_root;
    QRandomGenerator m_random;
};

class LoaderTest : public QObject
{
    Q_OBJECT

    static QString realLoader()
    {
        const QStringList words = QString::fromUtf8(peekFile("/proc/self/maps")).simplified().split(' ');
        return words.filter("/ld-linux").value(0);
    }

    // "name file" for each import, down to the first that is missing.
    static QStringList reallyLoaded(const QString &top, const Environment &environment)
    {
        Command command{realLoader(), {top}};
        command.environment = environment.appliedTo(command.environment);
        command.environment.insert("LD_TRACE_LOADED_OBJECTS", "1");
        const QStringList lines = QString::fromUtf8(runProcess(command).output).split('\n');
        QStringList loaded;
        for (const QString &name : RandomLayout::names()) {
            // One in the working folder is listed without an arrow.
            for (const QString &line : lines.filter('\t' + name + ' ')) {
                const QString path = line.trimmed().section(" => ", -1).section(" (0x", 0, 0);
                loaded << name + ' ' + QFileInfo(path).canonicalFilePath();
            }
        }
        return loaded;
    }

    static QStringList predicted(const QString &top, const Environment &environment, QSet<QString> &ways)
    {
        Snapshot probed{.processEnvironment = environment};
        probed.processor = readBinaryFile(top).value_or(BinaryInfo()).processor;
        probed.toolkits.append({.libraryFolder = folderOf(top), .sharesPrefix = true});
        describeLibraries(probed);
        const auto snapshot = json::read<Snapshot>(json::write(probed));
        QStringList loaded;
        const LibraryCopy *library = libraryAt(snapshot, top);
        for (const LibraryImport &import :
             library ? followImports(snapshot, environment, *library) : QList<LibraryImport>()) {
            loaded << import.name + ' ' + (import.hit.copy ? import.hit.copy->resolvedPath : QString());
            ways << nameOf(import.hit.via);
        }
        return loaded;
    }

    // The file is bound over the system's cache, in a namespace that only this process has.
    static void fillCache(const QString &cache, RandomLayout &layout, const QString &root)
    {
        const QString settings
            = writeFile(root + "/ld.so.conf", (layout.anyFolder() + '\n' + layout.anyFolder()).toUtf8());
        QVERIFY(runProcess({"/sbin/ldconfig", {"-X", "-f", settings, "-C", root + "/cache"}}).succeeded());
        writeFile(cache, readFile(root + "/cache"));
        // As when a toolkit is removed, and ldconfig is not run.
        QFile::remove(layout.anyFolder() + '/' + RandomLayout::names().at(1));
    }

private slots:
    void predictsWhatLinuxLoads()
    {
        if (onWindows() || realLoader().isEmpty())
            QSKIP("It asks glibc's loader.");
        const QString cache = qEnvironmentVariable("GPUREADY_PRIVATE_CACHE");
        const auto goBack = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        const quint32 first = cache.isEmpty() ? 0 : 1000;
        QSet<QString> ways;
        for (quint32 seed = first; seed < first + (cache.isEmpty() ? 200 : 50); ++seed) {
            const QTemporaryDir folder;
            const QString root = QFileInfo(folder.path()).canonicalFilePath();
            RandomLayout layout(root, seed);
            if (!cache.isEmpty())
                fillCache(cache, layout, root);
            QDir::setCurrent(layout.anyFolder());
            const Environment environment{Os::Linux, {{"LD_LIBRARY_PATH", layout.searchPath(false)}}};
            const QStringList real = reallyLoaded(layout.top(), environment);
            const QStringList ours = predicted(layout.top(), environment, ways);
            QVERIFY2(!real.isEmpty() && ours == real,
                     qPrintable(QString("seed %1: %2, but really %3").arg(seed).arg(ours.join(", "), real.join(", "))));
        }
        QVERIFY(ways.contains({"rpath", "ld-library-path", "runpath", cache.isEmpty() ? "nowhere" : "cache"}));
    }

    void predictsWhatTheCacheGives()
    {
        if (onWindows() || !runProcess({"unshare", {"--mount", "true"}}).succeeded())
            QSKIP("It needs a mount namespace.");
        const QTemporaryDir folder;
        const QString cache = writeFile(folder.filePath("cache"), readFile("/etc/ld.so.cache"));
        const QString script = "mount --bind \"$1\" /etc/ld.so.cache && mount -t tmpfs none /var/cache"
                               " && GPUREADY_PRIVATE_CACHE=$1 exec \"$2\" LoaderTest predictsWhatLinuxLoads";
        const ProcessResult result = runProcess({"unshare",
                                                 {"--mount", "--propagation", "private", "sh", "-c", script, "sh",
                                                  cache, QCoreApplication::applicationFilePath()},
                                                 std::chrono::seconds(200)});
        QVERIFY2(result.succeeded() && result.output.contains("0 skipped"), result.output + result.errors);
    }

    void readsNamesFromHeaders()
    {
        for (const Os os : {Os::Linux, Os::Windows}) {
            const QByteArray bytes = bytesOf(os, {"own", {"a", "b"}, {9, 1, 0, 70}, false, std::nullopt, "$ORIGIN"});
            const BinaryInfo info = readBinary(bytes).value_or(BinaryInfo());
            QCOMPARE(QStringList(info.ownName) + info.imports, QStringList({"own", "a", "b"}));
            QCOMPARE(os == Os::Linux ? info.runpath.value_or("") : info.fileVersion.toString(),
                     os == Os::Linux ? "$ORIGIN" : "9.1.0.70");
            for (qsizetype length = 72; length < bytes.size(); length += 37)
                QVERIFY(readBinary(bytes.first(length)).value_or(BinaryInfo()).isTruncated);
            QVERIFY(!info.isTruncated);
        }
    }

    void damagedHeadersAreSafeToRead()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            QByteArray bytes = bytesOf(round % 2 == 0 ? Os::Linux : Os::Windows, {"own", {"a", "b"}, {9, 1}});
            for (int count = 0; count < 40; ++count)
                bytes[random.bounded(4, 700)] = static_cast<char>(random.bounded(256));
            QVERIFY(readBinary(bytes).value_or(BinaryInfo()).imports.size() <= 2048);
        }
    }

    // The probe reads Windows' files on any system.
    void windowsImportsAreFollowedToTheLeaf()
    {
        const QTemporaryDir folder;
        const QString packages = folder.filePath("venv/site-packages");
        const auto add = [](const QString &where, const Binary &binary) {
            return writeFile(where + '/' + binary.ownName, bytesOf(Os::Windows, binary));
        };
        add(packages + "/torch/lib", {"torch_python.dll", {"torch_cpu.dll"}});
        add(packages + "/torch/lib", {"torch_cpu.dll", {"api-ms-win-crt-heap-l1-1-0.dll", "msvcp140_test.dll"}});
        add(packages, {"cv2.pyd", {"cudnn64_7.dll"}});
        add(folder.filePath("cudnn"), {"cudnn64_7.dll", {}, {7, 6, 5}});
        Snapshot pc = barePc(Os::Windows);
        pc.processEnvironment.putFirst("PATH", {folder.filePath("cudnn")});
        pc.pythons.append({"python.exe",
                           folder.filePath("venv"),
                           PythonKind::Venv,
                           {3, 8},
                           Processor::X64,
                           {packages},
                           {{"torch", {2, 5, 1}, "cu124"}}});
        describeLibraries(pc);

        const Goal unstated{Workload::Cuda, {}, false};
        const Finding runtime = raised(pc, unstated, findings::vcRuntimeMissing::rule.id).value_or(Finding());
        QCOMPARE(runtime.message.arguments, QStringList({"msvcp140_test.dll", "torch_cpu.dll"}));
        QVERIFY(runtime.severity == Severity::Warning && runtime.python == "python.exe" && !runtime.commands.isEmpty());
        QCOMPARE(remedyOf<remedies::AddDllFolders>(raised(pc, unstated, findings::pythonIgnoresPath::rule.id)).folders,
                 QStringList(folder.filePath("cudnn")));

        add(folder.filePath("venv"), {"msvcp140_test.dll"});
        pc.pythons[0].version = {3, 7};
        writeFile(packages + "/x.pth",
                  "import os; [os.add_dll_directory(f) for f in ['C:\\\\a b\\\\\\u65e5', r'D:\\new']]");
        describeLibraries(pc);
        QVERIFY(!raised(pc, unstated, findings::vcRuntimeMissing::rule.id)
                && !raised(pc, unstated, findings::pythonIgnoresPath::rule.id));
        QCOMPARE(pc.loading.pythons.value(0).dllFolders, QStringList({"C:/a b/日", "D:/new"}));
        pc.pythons[0].processor = Processor::X86;
        QVERIFY(raised(pc, Goal::parse("pytorch"), findings::bitnessMismatch::rule.id));
    }
};

ADD_SUITE(LoaderTest)

} // namespace gpuready::tests

#include "LoaderTest.moc"
