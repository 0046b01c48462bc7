// pip's requirements.txt.
#include "core/model/python/ProjectPins.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

class RequirementsReader
{
public:
    RequirementsReader(ProjectPins &pins, Os os, const TextReader &read) : m_pins(pins), m_os(os), m_read(read) {}

    void readText(QString text, const QString &folder, bool areConstraints)
    {
        static const QRegularExpression comment(R"((^|\s)#.*)");
        for (QString line : text.remove('\r').replace("\\\n", " ").split('\n')) {
            line = line.remove(comment).simplified();
            m_pins.requireRoom();
            if (line.startsWith('-'))
                readOption(line, folder);
            else if (!line.isEmpty())
                readRequirement(line, areConstraints);
        }
    }

private:
    // Of the options after it, pip heeds only the hashes.
    void readRequirement(const QString &line, bool isConstraint)
    {
        static const QRegularExpression placeOrFile(R"(\A(\.|[\w+.:-]*[/\\]|\S+\.(whl|zip|tar\.gz)\z))");
        // What `pip freeze` prints for a package of conda's is the folder in which it was built.
        static const QRegularExpression builtByConda(R"( @ file:///\S*/work\b\S*)");
        static const QRegularExpression hash(R"(--hash[= ]\w+:\w+)");
        QString requirement = line.section(" -", 0, 0);
        if (requirement.contains(placeOrFile))
            return m_pins.directArguments.append(requirement);
        m_pins.add(requirement.remove(builtByConda));
        Requirement &added = m_pins.requirements.last();
        added.isConstraint = isConstraint;
        for (const QRegularExpressionMatch &match : hash.globalMatch(line))
            added.hashes += ' ' + match.captured();
    }

    void readOption(const QString &line, const QString &folder)
    {
        static const QRegularExpression form(R"(\A(--[a-z-]+|-[a-z])[= ]?["']?(.*?)["']?\z)");
        static const QMap<QString, QString> longNames{{"-r", "--requirement"},
                                                      {"-c", "--constraint"},
                                                      {"-e", "--editable"},
                                                      {"-i", "--index-url"},
                                                      {"-f", "--find-links"}};
        static const QStringList withValue{"--index-url", "--extra-index-url", "--trusted-host", "--no-binary",
                                           "--only-binary"};
        const QRegularExpressionMatch match = form.match(line);
        const QString option = longNames.value(match.captured(1), match.captured(1));
        const QString value = match.captured(2);

        if (QStringList{"--pre", "--prefer-binary", "--no-index"}.contains(line))
            return m_pins.pipOptions.append(line);
        if (value.isEmpty())
            m_pins.refuse(line);

        if (option == "--requirement" || option == "--constraint")
            include(placeOf(value, folder), option == "--constraint");
        else if (option == "--editable")
            m_pins.directArguments.append(option + '=' + value);
        else if (option == "--find-links")
            m_pins.pipOptions.append(option + '=' + (value.contains("://") ? value : placeOf(value, folder)));
        else if (withValue.contains(option))
            m_pins.pipOptions.append(option + '=' + value);
        else
            m_pins.refuse(line);
    }

    void include(const QString &path, bool areConstraints)
    {
        constexpr qsizetype mostFiles = 50;
        if (m_included.contains(path))
            return;
        if (m_included.size() == mostFiles)
            m_pins.refuse(fileNameOf(path));
        m_included << path;
        if (areConstraints)
            m_pins.pipOptions.append("--constraint=" + path);
        readText(m_read(path), folderOf(path), areConstraints);
    }

    QString placeOf(const QString &written, const QString &folder) const
    {
        const QString path = storedPath(m_os, written);
        return isAbsolutePath(m_os, path) ? path : storedPath(m_os, folder + '/' + path);
    }

    ProjectPins &m_pins;
    Os m_os;
    const TextReader &m_read;
    QStringList m_included{m_pins.file};
};

} // namespace

void readRequirementsText(ProjectPins &pins, const QString &text, Os os, const TextReader &read)
{
    RequirementsReader(pins, os, read).readText(text, folderOf(pins.file), false);
}

} // namespace gpuready
