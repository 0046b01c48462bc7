#include "core/model/python/ProjectPins.h"
#include "tests/support/pure/Suite.h"

#include <QRandomGenerator>

namespace gpuready::tests {

// A project's files, as people write them.
class ProjectTextTest : public QObject
{
    Q_OBJECT

    static ProjectPins pinsOf(const QString &name, const QString &text)
    {
        const TextReader read = [](const QString &path) -> QString {
            return path == "/p/more/base.txt" ? "numpy<2\n-r ../requirements.txt\n-c limits.txt" : "scipy==1.11";
        };
        ProjectPins pins{.file = "/p/" + name};
        if (name.endsWith(".toml"))
            readPyprojectText(pins, text);
        else if (name.endsWith(".yml"))
            readCondaEnvironmentText(pins, text, Os::Linux, read);
        else
            readRequirementsText(pins, text, Os::Linux, read);
        return pins;
    }

    static QString summaryOf(const ProjectPins &pins)
    {
        QStringList words;
        for (const Requirement &each : (pins.python ? QList{*pins.python} : QList<Requirement>()) + pins.requirements)
            words << (each.isConstraint ? "?" : "") + each.name + each.specifier
                         + (each.variant.isEmpty() ? "" : '+' + each.variant);
        for (const QString &package : pins.condaPackages)
            words << "conda:" + package;
        return (words + pins.pipOptions + pins.directArguments).join(" | ");
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("summary");
        QTest::newRow("plain") << "requirements.txt"
                               << "# a\r\nTorch == 2.1.0+cu118  # b\r\n\r\nPy_YAML[x] (>=5, <7)\r\n"
                               << "torch==2.1.0+cu118 | py-yaml>=5,<7";
        QTest::newRow("includes")
            << "requirements.txt"
            << "-r more/base.txt\n-i https://a.example/s\n-f wheels\n--pre"
            << "numpy<2 | ?scipy==1.11 | --constraint=/p/more/limits.txt | --index-url=https://a.example/s | "
               "--find-links=/p/wheels | --pre";
        QTest::newRow("direct") << "requirements.txt"
                                << "-e .\ngit+https://a.example/b.git#egg=b\nc @ https://a.example/c.zip"
                                << "c | --editable=. | git+https://a.example/b.git#egg=b";
        QTest::newRow("hashes") << "requirements.txt"
                                << "jax==0.6.0 \\\n  --hash=sha256:aa \\\n  --hash=sha256:bb\n"
                                << "jax==0.6.0";
        QTest::newRow("standard") << "pyproject.toml"
                                  << "[build-system]\n"
                                     "requires = [\"x\"]\n"
                                     "[project]\n"
                                     "description = \"\"\"\n"
                                     "dependencies = [\"no\"]\n"
                                     "\"\"\"\n"
                                     "requires-python = '>=3.10'\n"
                                     "dependencies = [ # \"no\"\n"
                                     "  \"torch[a]>=2; os_name == \\\"nt\\\"\",\n"
                                     "  'b',\n"
                                     "]\n"
                                     "[project.optional-dependencies]\n"
                                     "dependencies = [\"no\"]"
                                  << "python>=3.10 | torch>=2 | b";
        QTest::newRow("poetry") << "pyproject.toml"
                                << "[tool.poetry.dependencies]\n"
                                   "python = \"~3.9\"\n"
                                   "tensorflow = { version = \"^2.8\", extras = [\"a\"] }\n"
                                   "\"b.c\" = \"*\"\n"
                                   "d = \"0.4.1\"\n"
                                   "e = { version = \"1\", optional = true }"
                                << "python>=3.9,<3.10 | tensorflow>=2.8,<3 | b-c | d==0.4.1";
        QTest::newRow("conda")
            << "environment.yml"
            << "name: a\r\nchannels:\r\n  - pytorch\r\ndependencies:\r\n  - python=3.9\r\n  - "
               "pytorch::pytorch=2.0.1=py3.9_cuda11.7_0\r\n"
               "  - torchvision\r\n  - cudatoolkit=11.3\r\n  - ffmpeg>=4 # a\r\n  - libgcc-ng=9.1.0=hdf63c60_0\r\n  - "
               "'numpy 1.23'\r\n"
               "  - pip\r\n  - pip:\r\n    - einops==0.7\r\n  - tqdm\r\nvariables:\r\n  - no"
            << "python==3.9.* | torch==2.0.1.* | torchvision | ?numpy==1.23.* | einops==0.7 | conda:ffmpeg >=4 | "
               "conda:numpy 1.23.* | conda:tqdm";
    }
    void reads()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, text);
        QFETCH(const QString, summary);
        QCOMPARE(summaryOf(pinsOf(name, text)), summary);
    }

    void whatPipIsGiven()
    {
        const auto textOf = [](const QString &name, const QString &text) {
            const Requirement first = pinsOf(name, text).requirements.value(0);
            return first.text + first.hashes;
        };
        const auto ofPoetry
            = [&](const QString &line) { return textOf("pyproject.toml", "[tool.poetry.dependencies]\n" + line); };
        QCOMPARE(ofPoetry("a = { version = '>=1 <2', extras = ['b', 'c'], optional = false }"), "a[b,c]>=1,<2");
        QCOMPARE(ofPoetry("a = { version = '*', platform = 'win32', python = '<3.11' }"),
                 "a ; (python_version < '3.11') and (sys_platform == 'win32')");
        QCOMPARE(ofPoetry("a = { git = 'https://a.example/a.git', tag = 'v1' }"), "a @ git+https://a.example/a.git@v1");
        QCOMPARE(textOf("requirements.txt", "a==1 --index-url https://a.example --hash=sha256:aa"),
                 "a==1 --hash=sha256:aa");
        QCOMPARE(textOf("requirements.txt", "certifi @ file:///croot/certifi_1671487769961/work/certifi"), "certifi");
        QCOMPARE(pinsOf("environment.yml",
                        "dependencies:\n- scipy>=1.7, <2\n- ffmpeg=4.3=hf484d3e_0\n- numpy-base=1.26.4=py310h_0")
                     .condaPackages,
                 QStringList({"scipy >=1.7,<2", "ffmpeg"}));
    }

    void whatPipWouldTakeForAnOptionIsRefused()
    {
        for (const QString line : {"--target /etc", "--python=/bin/sh", "-r", "torch=2.1", "torch 2", "a b"})
            QVERIFY2(errorOf([&] { pinsOf("requirements.txt", line); }) == "project-line-unreadable", qPrintable(line));
        QCOMPARE(errorOf([] { pinsOf("environment.yml", "dependencies:\n- --prefix=/"); }), "project-line-unreadable");
        QCOMPARE(errorOf([] { pinsOf("pyproject.toml", "[project]\ndependencies = ['--target=/']"); }),
                 "project-line-unreadable");
        QCOMPARE(errorOf([] { pinsOf("requirements.txt", QString("a\n").repeated(100'000)); }), "project-too-large");
    }

    void markers()
    {
        const QMap<QString, bool> onWindowsWith39{
            {"sys_platform == 'win32'", true},
            {"platform_system != \"Windows\"", false},
            {"'linux' in sys_platform", false},
            {"python_version < '3.10' and os_name == 'nt'", true},
            {"python_version >= '3.10' or sys_platform == 'darwin'", false},
            {"(os_name == 'posix' or os_name == 'nt') and python_version != '3.9'", false},
            {"implementation_name == 'cpython'", true}};
        for (const auto &[marker, holds] : onWindowsWith39.asKeyValueRange()) {
            const std::optional<Requirement> requirement = Requirement::parse("a ; " + marker);
            QVERIFY2(requirement && requirement->appliesTo(Os::Windows, {3, 9}) == holds, qPrintable(marker));
        }
    }

    void aRangeHoldsWhatEachOfItsClausesDoes()
    {
        QRandomGenerator random(15);
        const auto anyVersion = [&] { return Version{random.bounded(3), random.bounded(3), random.bounded(3)}; };
        for (int turn = 0; turn < 2000; ++turn) {
            const Version version = anyVersion();
            QStringList clauses;
            bool holds = true;
            for (int count = 1 + random.bounded(3); count > 0; --count) {
                const Version bound = anyVersion().first(2 + random.bounded(2));
                const QList<std::pair<QString, bool>> kinds{
                    {"<%1", version < bound},
                    {"<=%1", version <= bound},
                    {">%1", version > bound},
                    {">=%1", version >= bound},
                    {"==%1", version == bound},
                    {"==%1.*", version.startsWith(bound)},
                    {"~=%1", version >= bound && version.startsWith(bound.first(bound.partCount() - 1))}};
                const auto &[form, isMet] = kinds[random.bounded(int(kinds.size()))];
                clauses << form.arg(bound.toString());
                holds = holds && isMet;
            }
            const std::optional<VersionRange> range = VersionRange::parse(clauses.join(", "));
            const std::optional<VersionRange> again = range ? VersionRange::parse(range->toString()) : std::nullopt;
            QVERIFY2(range && again && range->overlaps({version, version}) == holds
                         && again->overlaps({version, version}) == holds,
                     qPrintable(version.toString() + ' ' + clauses.join(',')));
        }
    }

    void aMangledFileIsReadOrRefused()
    {
        QRandomGenerator random(15);
        const QStringList pieces = QString("torch|==|2.1|\n|\r\n| |[|]|{|}|\"|'|\"\"\"|#|;|(|)|-r |- "
                                           "|=|\\|,|pip:|dependencies:\n|dependencies = "
                                           "|[project]\n|[tool.poetry.dependencies]\n|@|*|+|or|os_name")
                                       .split('|');
        for (int turn = 0; turn < 3000; ++turn) {
            QString text;
            for (int count = random.bounded(14); count > 0; --count)
                text += pieces[random.bounded(int(pieces.size()))];
            for (const QString name : {"requirements.txt", "pyproject.toml", "environment.yml"}) {
                const QString error = errorOf([&] {
                    for (const Requirement &each : pinsOf(name, text).requirements) {
                        each.appliesTo(Os::Linux, {3, 9});
                        QVERIFY(!each.text.startsWith('-'));
                    }
                });
                QVERIFY2(error == "none" || error == "project-line-unreadable", qPrintable(text));
            }
        }
    }
};

ADD_SUITE(ProjectTextTest)

} // namespace gpuready::tests

#include "ProjectTextTest.moc"
