#include "core/system/archive/ArchiveReader.h"
#include "core/system/archive/BlockBuffers.h"
#include "core/system/archive/Identify.h"
#include "core/system/archive/Limits.h"
#include "core/system/io/FileIo.h"
#include "core/system/platform/Files.h"
#include "core/system/platform/Sha256.h"
#include "tests/support/Files.h"
#include "tests/support/pure/Suite.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QtEndian>

#include <lzma.h>
#include <zlib.h>

namespace gpuready::tests {

class ArchiveTest : public QObject
{
    Q_OBJECT

    // Which cuDNN it is and all that would be installed, or the error's id.
    static QString contentsOf(const QByteArray &archive, const QString &name = "download")
    {
        const QTemporaryDir temporary;
        return contentsAt(writeFile(temporary.filePath(name), archive));
    }

    static QString contentsAt(const QString &path)
    {
        const QTemporaryDir temporary;
        const QString folder = platform::resolvedPath(temporary.path());
        makeFolders(folder + "/deep/staging");
        QString text;
        const QString error = errorOf([&] {
            const StagedCudnn cudnn = identify(unpack(path, folder + "/deep/staging", {12, 4}, {}));
            text = cudnn.identity.version.toString() + " for " + cudnn.identity.cuda.first(1).toString() + ':';
            for (const StagedFile &file : cudnn.files)
                text += ' ' + file.name + (file.isLink() ? '>' + file.linkTarget : '=' + file.sha256.left(8));
        });
        const QStringList outside = treeOf(folder).keys().filter(QRegularExpression("^(?!deep/staging)"));
        return outside.size() > 1 ? "wrote outside: " + outside.join(' ') : error == "none" ? text : error;
    }

    static QSet<QString> hashesIn(const QString &contents)
    {
        QSet<QString> hashes;
        for (const QString &part : contents.split('=').mid(1))
            hashes << part.left(8);
        return hashes;
    }

    static QByteArray debOf(const Items &items)
    {
        return packed({{"debian-binary", "2.0\n"},
                       {"control.tar.xz", packed({{"./control", "Package: x\n"}}, Packing::TarXz)},
                       {"data.tar.xz", packed(items, Packing::TarXz)}},
                      Packing::Ar);
    }

    // What a tool that knows no links makes of them: copies, or files that hold the target's name.
    static Items withLinksLost(Items items, bool asCopies)
    {
        const Items original = items;
        for (Item &item : items) {
            for (const Item &real : original) {
                if (!item.linkTarget.isEmpty() && real.linkTarget.isEmpty() && real.path.startsWith(item.path))
                    item = {item.path, asCopies ? real.bytes : item.linkTarget.toUtf8()};
            }
        }
        return items;
    }

    // Half of each byte is chance, so it packs to about half.
    static QByteArray noise(qsizetype size)
    {
        QRandomGenerator random(7);
        QByteArray bytes(size, '\0');
        std::generate(bytes.begin(), bytes.end(), [&] { return static_cast<char>(random.bounded(16)); });
        return bytes;
    }

    // A zip of one deflated entry, put together by hand so that any field can be wrong.
    struct HandmadeZip
    {
        explicit HandmadeZip(const QByteArray &contents)
            : deflated(qCompress(contents, 1).mid(6).chopped(4)), size(contents.size()),
              crc(crc32(0, reinterpret_cast<const Bytef *>(contents.data()), contents.size()))
        {}

        // Pairs of a width and a value.
        static QByteArray fields(const QList<quint64> &pairs)
        {
            QByteArray bytes;
            for (qsizetype at = 0; at < pairs.size(); at += 2) {
                const quint64 value = qToLittleEndian(pairs[at + 1]);
                bytes.append(reinterpret_cast<const char *>(&value), qsizetype(pairs[at]));
            }
            return bytes;
        }

        QByteArray bytes() const
        {
            constexpr quint64 wide = 0xffffffff;
            const quint64 packedSize = deflated.size();
            const bool isPiped = (flags & 8) != 0;
            const QByteArray start = fields({2, 45, 2, flags, 2, 8, 4, 0});
            const QByteArray sums = fields({4, crc, 4, isZip64 ? wide : packedSize, 4, isZip64 ? wide : size});
            const QByteArray extra = isZip64 ? fields({2, 1, 2, 16, 8, size, 8, packedSize}) : QByteArray();
            const QByteArray lengths = fields({2, 1, 2, quint64(extra.size())});
            const QByteArray entry = "PK\3\4" + start + (isPiped ? QByteArray(12, '\0') : sums) + lengths + 'x' + extra
                                     + deflated + (isPiped ? "PK\7\10" + sums : QByteArray());
            const QByteArray record
                = "PK\1\2" + fields({2, 45}) + start + sums + lengths + QByteArray(14, '\0') + 'x' + extra;
            const quint64 offset = entry.size();
            const quint64 length = record.size();
            if (!isZip64)
                return entry + record + "PK\5\6" + fields({4, 0, 2, 1, 2, 1, 4, length, 4, offset, 2, 4}) + "note";
            return entry + record + "PK\6\6" + fields({8, 44, 2, 45, 2, 45, 8, 0, 8, 1, 8, 1, 8, length, 8, offset})
                   + "PK\6\7" + fields({4, 0, 8, offset + length, 4, 1}) + "PK\5\6"
                   + fields({4, 0, 2, 1, 2, 1, 4, wide, 4, wide, 2, 0});
        }

        QByteArray deflated;
        quint64 size;
        quint64 crc;
        quint64 flags = 0;
        bool isZip64 = false;
    };

    // The hash of all that its entries hold, or the error's id and its last argument.
    static QString entriesOf(const QByteArray &archive)
    {
        const QTemporaryDir temporary;
        const QString path = writeFile(temporary.filePath("download"), archive);
        platform::Sha256 hash;
        const auto add = [&](const ArchiveEntry &entry) { entry.read([&](QByteArrayView bytes) { hash.add(bytes); }); };
        const std::optional<Message> failure = attempt([&] { forEachEntry(path, "it", add, {}); });
        return failure ? failure->name() + ": " + failure->arguments.last() : hash.finishAsHex();
    }

private slots:
    void theReferenceIsRight()
    {
        QVERIFY(contentsOf(packed(cudnn9Items(), Packing::TarXz)).startsWith("9.1.0 for 12: cuDNN_LICENSE.txt="));
        const QString seven
            = contentsOf(packed(cudnn7Items(), Packing::Tgz), cudnn7ArchiveName()).remove(QRegularExpression("=\\w+"));
        QCOMPARE(seven, "7.6.5 for 10: NVIDIA_SLA_cuDNN_Support.txt cudnn.h "
                            + QString(onWindows() ? "cudnn.lib cudnn64_7.dll"
                                                  : "libcudnn.so>libcudnn.so.7 libcudnn.so.7>libcudnn.so.7.6.5 "
                                                    "libcudnn.so.7.6.5 libcudnn_static.a"));
    }

    void everyPackingGivesTheSame_data()
    {
        QTest::addColumn<QByteArray>("archive");
        const Items items = cudnn9Items();
        const auto zip
            = [](const char *tag, const Items &content) { QTest::newRow(tag) << packed(content, Packing::Zip); };
        QTest::newRow("tar") << packed(items, Packing::Tar);
        QTest::newRow("tgz") << packed(items, Packing::Tgz);
        QTest::newRow("tgz with padding") << packed(items, Packing::Tgz) + QByteArray(5000, '\0');
        zip("zip", items);
        zip("old top folder and lib64", moved(moved(items, "^top", "cuda"), "/lib/lib", "/lib64/lib"));
        zip("flat", moved(items, "/.*/", "/"));
        zip("no top folder", moved(items, "^top/", ""));
        zip("lib without x64", moved(items, "lib/x64", "lib"));
        zip("bin/x64", moved(items, "/bin/", "/bin/x64/"));
        zip("wheel", moved(moved(items, "top/LICENSE", "nvidia_cudnn_cu12-9.1.0.70.dist-info/License.txt"), "^top",
                           "nvidia/cudnn"));
        zip("backslashes", moved(items, "/", "\\"));
        zip("Japanese and Korean folders", moved(items, "^", "新しいフォルダー/새 폴더/"));
        zip("other letter case", moved(moved(items, "cudnn", "CUDNN"), "\\.dll", ".DLL"));
        zip("zipped on a Mac", items + Items{{"__MACOSX/top/include/cudnn.h", "fork"}, {"top/.DS_Store", "x"}});
        zip("links as copies", withLinksLost(items, true));
        zip("links as text", withLinksLost(items, false));
        zip("the download, zipped again", {{"cudnn-archive.tar.xz", packed(items, Packing::TarXz)}});

        const Items otherCuda = moved(cudnn7Items(), "^cuda/(bin|include|lib)(64)?/", "v9.1/\\1/11.8/");
        zip("installer's tree", without(otherCuda, "SLA") + moved(items, "^top/(bin|include|lib)/", "v9.1/\\1/12.6/"));
        const Items packaged
            = moved(moved(items, "top/LICENSE", "./usr/share/doc/libcudnn9/copyright"), "^top", "./usr");
        QTest::newRow("deb") << debOf(packaged);
        QTest::newRow("local repository")
            << debOf({{"./var/repo/libcudnn9-cuda-11_9.1.0.70-1_amd64.deb", debOf(cudnn7Items())},
                      {"./var/repo/libcudnn9-cuda-12_9.1.0.70-1_amd64.deb", debOf(without(packaged, "include"))},
                      {"./var/repo/libcudnn9-dev-cuda-12_9.1.0.70-1_amd64.deb",
                       debOf(without(without(packaged, "/lib/"), "/bin/"))},
                      {"./var/repo/keyring.gpg", "key"}});
    }
    void everyPackingGivesTheSame()
    {
        QFETCH(const QByteArray, archive);
        QCOMPARE(contentsOf(archive, "cudnn.solitairetheme8"), contentsOf(packed(cudnn9Items(), Packing::TarXz)));
    }

    void anUnpackedFolderGivesTheSame()
    {
        const QTemporaryDir temporary;
        const QString folder = platform::resolvedPath(temporary.path());
        for (const Item &item : cudnn9Items()) {
            const QString path = folder + "/새 폴더/" + item.path;
            makeFolders(folderOf(path));
            if (item.linkTarget.isEmpty())
                writeFile(path, item.bytes);
            else
                platform::makeLink(path, item.linkTarget);
        }
        const QMap<QString, QString> before = treeOf(folder);
        QCOMPARE(contentsAt(folder), contentsOf(packed(cudnn9Items(), Packing::TarXz)));
        QCOMPARE(differences(before, treeOf(folder)), "");
        if (onWindows())
            return;
        platform::makeLink(folder + "/cudnn_adv.h", "/etc/passwd");
        QCOMPARE(contentsAt(folder), "archive-unsafe-entry");
    }

    // These take the ways that small files do not: threads, and a reader to each entry of a zip.
    void largeFilesArriveWhole()
    {
        Items items = cudnn9Items();
        QStringList hashes;
        for (const char *name : {"cudnn_adv.h", "cudnn_cnn.h", "cudnn_graph.h"}) {
            const QByteArray bytes = QByteArray(name).repeated(1'000'003);
            items = without(items, name) + Items{{name, bytes}};
            hashes << platform::Sha256::of(bytes).left(8);
        }
        QByteArray zip = packed(items, Packing::Zip);
        QVERIFY(hashesIn(contentsOf(zip)).contains(QSet(hashes.begin(), hashes.end())));
        QCOMPARE(contentsOf(packed(items, Packing::Tgz)), contentsOf(zip));
        const qsizetype inLargeEntry = zip.indexOf("cudnn_cnn.h") + 5000;
        zip[inLargeEntry] = static_cast<char>(zip[inLargeEntry] ^ 1);
        QCOMPARE(contentsOf(zip), "archive-damaged");
    }

    void aZipsEntryIsCheckedInEveryForm_data()
    {
        QTest::addColumn<int>("flags");
        QTest::addColumn<bool>("isZip64");
        QTest::newRow("plain") << 0 << false;
        QTest::newRow("written to a pipe") << 8 << false;
        QTest::newRow("zip64") << 0 << true;
    }

    // libarchive words these causes otherwise, so they also show which inflate was at work.
    void aZipsEntryIsCheckedInEveryForm()
    {
        QFETCH(const int, flags);
        QFETCH(const bool, isZip64);
        const QByteArray contents = noise(3 << 20);
        HandmadeZip sound(contents);
        sound.flags = flags;
        sound.isZip64 = isZip64;
        const auto with = [&](const std::function<void(HandmadeZip &)> &change) {
            HandmadeZip zip = sound;
            change(zip);
            return entriesOf(zip.bytes());
        };
        QCOMPARE(entriesOf(sound.bytes()), platform::Sha256::of(contents));
        QCOMPARE(with([](HandmadeZip &zip) { ++zip.crc; }), "archive-damaged: zip: wrong checksum");
        QCOMPARE(with([](HandmadeZip &zip) { ++zip.size; }), "archive-damaged: zip: wrong size");
        QCOMPARE(with([](HandmadeZip &zip) { --zip.size; }), "archive-damaged: zip: wrong size");
        QCOMPARE(with([](HandmadeZip &zip) { zip.deflated += 'x'; }), "archive-damaged: zip: wrong size");
        QCOMPARE(with([](HandmadeZip &zip) { zip.deflated.chop(9); }), "archive-damaged: zip: unexpected end of file");
        QCOMPARE(with([](HandmadeZip &zip) { zip.deflated[0] = 7; }), "archive-damaged: zip: corrupt data");
        QCOMPARE(with([](HandmadeZip &zip) { zip.flags |= 1; }), "archive-encrypted: it");
    }

    void aZipsEntryMayEndAtAnyBit()
    {
        for (int size = 0; size < 100; ++size) {
            const QByteArray contents = "start" + noise(size);
            QCOMPARE(entriesOf(HandmadeZip(contents).bytes()), platform::Sha256::of(contents));
        }
    }

    void aZipWhoseTwoChecksumsDifferIsRefused()
    {
        constexpr qsizetype ownChecksum = 14;
        QByteArray zip = HandmadeZip(noise(1000)).bytes();
        zip[ownChecksum] = static_cast<char>(zip[ownChecksum] ^ 1);
        QVERIFY(entriesOf(zip).startsWith("archive-damaged"));
    }

    // Its threads are fed ahead of the reading.
    void anXzOfManyBlocksArrivesWhole()
    {
        const QByteArray contents = noise(7 << 20);
        const QByteArray tar = packed({{"x", contents}}, Packing::Tar);
        QByteArray xz(tar.size(), '\0');
        lzma_stream stream{};
        const lzma_mt options{.threads = 2, .block_size = 1 << 20, .preset = 0, .check = LZMA_CHECK_CRC64};
        QCOMPARE(lzma_stream_encoder_mt(&stream, &options), LZMA_OK);
        stream.next_in = reinterpret_cast<const uint8_t *>(tar.data());
        stream.avail_in = tar.size();
        stream.next_out = reinterpret_cast<uint8_t *>(xz.data());
        stream.avail_out = xz.size();
        while (lzma_code(&stream, LZMA_FINISH) == LZMA_OK) {
        }
        xz.truncate(qsizetype(stream.total_out));
        lzma_end(&stream);
        QCOMPARE(entriesOf(xz), platform::Sha256::of(contents));
        QCOMPARE(entriesOf(xz.chopped(1)), "archive-damaged: xz: unexpected end of file");
        QCOMPARE(entriesOf(xz.left(xz.size() / 2)), "archive-damaged: xz: unexpected end of file");
    }

    // Also the benchmark of the two.
    void aBlocksBufferIsLentAgainOnlyIfItIsFreeAndLargeEnough()
    {
        constexpr size_t bytes = 4 << 20;
        BlockBuffers buffers;
        void *first = buffers.take(bytes);
        buffers.giveBack(first);
        QCOMPARE(buffers.take(bytes + 1), first);
        void *second = buffers.take(bytes);
        QVERIFY(second != first);
        buffers.giveBack(second);
        auto *larger = static_cast<char *>(buffers.take(2 * bytes));
        // The sanitizers see an overrun, and a leak.
        std::fill_n(larger, 2 * bytes, 1);
        buffers.giveBack(larger);
        buffers.giveBack(first);
    }

    void aWrittenFileIsWholeInAnyPiecesAndWithAnyFlushing()
    {
        constexpr qsizetype batch = 4 << 20;
        QRandomGenerator random(7);
        QByteArray noise(3 * batch, Qt::Uninitialized);
        random.fillRange(reinterpret_cast<quint32 *>(noise.data()), noise.size() / 4);
        const QTemporaryDir folder;
        for (const Flushing flushing : {Flushing::Early, Flushing::NotEarly, Flushing::AtOnce}) {
            for (const qsizetype size : {qsizetype(0), batch - 1, batch, 2 * batch + 4097}) {
                QFile file(folder.filePath("file"));
                QVERIFY(file.open(QIODevice::WriteOnly));
                HashingWriter writer(file, file.fileName(), flushing);
                for (qsizetype at = 0, piece = 0; at < size; at += piece) {
                    piece = std::min<qsizetype>(size - at, random.bounded(6 << 20));
                    writer.add(QByteArrayView(noise).sliced(at, piece));
                }
                const QByteArray expected = noise.first(size);
                QCOMPARE(writer.finish(), QCryptographicHash::hash(expected, QCryptographicHash::Sha256).toHex());
                file.close();
                QVERIFY(readFile(file.fileName()) == expected);
            }
        }
    }

    void theSystemsSha256AgreesWithQts()
    {
        constexpr int megabytes = 32;
        const QByteArray bytes(megabytes * 1'000'000LL, 'x');
        QElapsedTimer timer;
        timer.start();
        const QString ours = platform::Sha256::of(bytes);
        const qint64 milliseconds = timer.restart() + 1;
        QCOMPARE(ours, QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
        qInfo("the system's: %lld MB/s; Qt's: %lld MB/s", megabytes * 1000LL / milliseconds,
              megabytes * 1000LL / (timer.elapsed() + 1));
    }

    void theBinariesOutweighTheName()
    {
        QVERIFY(contentsOf(packed(cudnn9Items(), Packing::Tgz), "cudnn-linux-x86_64-8.9.7.29_cuda11-archive.tar.xz")
                    .startsWith("9.1.0 for 12:"));
        QVERIFY(contentsOf(packed(cudnn7Items(), Packing::Tgz)).startsWith("7.6.5 for :"));
    }

    void theFlatV2Archive()
    {
        if (onWindows())
            QSKIP("The stand-ins here are DLLs.");
        const Items items = moved({{"cudnn.h", "#define CUDNN_VERSION 2000\n"},
                                   {"libcudnn.so", {}, "libcudnn.so.6.5"},
                                   {"libcudnn.so.6.5", {}, "libcudnn.so.6.5.48"},
                                   {"libcudnn.so.6.5.48", standIn("cudnn7")},
                                   {"INSTALL.txt", "x"}},
                                  "^", "cudnn-6.5-linux-x64-v2/");
        QCOMPARE(
            contentsOf(packed(items, Packing::Tgz)).remove(QRegularExpression("=\\w+")),
            "2.0.0 for 6: cudnn.h libcudnn.so>libcudnn.so.6.5 libcudnn.so.6.5>libcudnn.so.6.5.48 libcudnn.so.6.5.48");
    }

    void refusals_data()
    {
        QTest::addColumn<QByteArray>("archive");
        const Items items = cudnn9Items();
        const auto tar
            = [](const char *tag, const Items &content) { QTest::newRow(tag) << packed(content, Packing::Tgz); };
        QTest::newRow("archive-not-an-archive: empty") << QByteArray();
        QTest::newRow("archive-not-an-archive: a sign-in page") << QByteArray("<!DOCTYPE html><title>Log in</title>");
        tar("archive-has-no-cudnn: something else", {{"README", "hello"}, {"LICENSE", "x"}});
        tar("archive-unsafe-entry: climbing", items + Items{{"top/../../../cudnn_ops.h", "x"}});
        tar("archive-unsafe-entry: absolute", items + Items{{"/tmp/cudnn_ops.h", "x"}});
        tar("archive-unsafe-entry: drive", items + Items{{"C:\\cudnn_ops.h", "x"}});
        tar("archive-unsafe-entry: absolute link", Items{{"top/lib", {}, "/etc"}} + items);
        tar("archive-unsafe-entry: climbing link", items + Items{{"top/lib/libcudnn_x.so", {}, "../../../x"}});
        tar("archive-incomplete: a part", without(items, "cudnn_ops"));
        tar("archive-incomplete: the version header", without(items, "cudnn_version"));
        tar("archive-incomplete: headers alone", without(without(items, "/lib/"), "/bin/"));
        tar("archive-ambiguous: two releases", items + without(cudnn7Items(), "cudnn.h"));
        if (!onWindows())
            tar("archive-ambiguous: a link across majors", items + Items{{"libcudnn.so.8", {}, "libcudnn.so.9"}});
        tar("archive-ambiguous: another header",
            without(items, "cudnn_version") + Items{{"cudnn_version.h", versionHeader({8, 9, 7})}});
        const QString main = onWindows() ? "cudnn64_7.dll" : "libcudnn.so.7.6.5";
        tar("library-file-truncated: cut before packing",
            without(cudnn7Items(), main) + Items{{main, standIn("cudnn7").left(5000)}});
        tar("archive-damaged: no library inside", without(cudnn7Items(), main) + Items{{main, QByteArray(999, 'x')}});
        tar("archive-too-large: entries", Items(archiveLimits::entries + 1, {"x", {}}));
        tar("archive-too-large: path",
            items + Items{{QString("a/").repeated(archiveLimits::pathDepth + 1) + "x", "x"}});
        // gzip members may follow each other, so this could as well go on for ever.
        const QByteArray zeros = packed({{"zeros", QByteArray(8 << 20, '\0')}}, Packing::Tgz);
        QTest::newRow("archive-too-large: no end") << packed(items, Packing::Tgz) + zeros.repeated(3000);
        QByteArray understated = packed(Items{{"cudnn_adv.h", QByteArray(1 << 20, '\0')}} + items, Packing::Zip);
        QTest::newRow("archive-damaged: larger than it says")
            << understated.replace(QByteArray("\0\0\x10\0", 4), QByteArray("\0\x10\0\0", 4));
        QByteArray nested = packed(items, Packing::Tgz);
        for (int depth = 0; depth <= archiveLimits::depth; ++depth)
            nested = packed({{"cudnn.zip", nested}}, Packing::Zip);
        QTest::newRow("archive-too-large: depth") << nested;
    }
    void refusals()
    {
        QFETCH(const QByteArray, archive);
        QCOMPARE(contentsOf(archive), QString(QTest::currentDataTag()).section(':', 0, 0));
    }

    // A flipped bit or a cut either is noticed, or lay where it changes nothing.
    void damageNeverPassesUnnoticed_data()
    {
        QTest::addColumn<Packing>("packing");
        QTest::newRow("tgz") << Packing::Tgz;
        QTest::newRow("xz") << Packing::TarXz;
        QTest::newRow("zip") << Packing::Zip;
    }
    void damageNeverPassesUnnoticed()
    {
        QFETCH(const Packing, packing);
        const QByteArray whole = packed(cudnn7Items(), packing);
        const QString expected = contentsOf(whole);
        QRandomGenerator random(6);
        for (int round = 0; round < (onWindows() ? 30 : 300); ++round) {
            QByteArray damaged = whole;
            const qsizetype at = random.bounded(whole.size());
            damaged[at] = static_cast<char>(damaged[at] ^ (1 << random.bounded(8)));
            const QString result = contentsOf(damaged);
            // A zip has no checksum over names, so there a flipped name can pass, but never flipped contents.
            const bool onlyANameDiffers = packing == Packing::Zip && hashesIn(expected).contains(hashesIn(result));
            QVERIFY2(result == expected || result.startsWith("archive-") || onlyANameDiffers,
                     qPrintable(QString::number(at) + ": " + result));
            QVERIFY(contentsOf(whole.left(at)).startsWith("archive-"));
        }
    }
};

ADD_SUITE(ArchiveTest)

} // namespace gpuready::tests

#include "ArchiveTest.moc"
