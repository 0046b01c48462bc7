// conda's environment.yml.
#include "core/base/Lists.h"
#include "core/model/catalog/Frameworks.h"
#include "core/model/python/ProjectPins.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

// To conda, "=1.2" and "1.2" are all that start with it.
QString specifierOfConda(QString version)
{
    static const QRegularExpression prefix(R"(\A=?([\d.]*\d)(\.?\*)?\z)");
    if (version == "*" || version == "=*")
        return {};
    return version.replace(prefix, R"(==\1.*)");
}

// pip gets these, since it is pip's builds that the catalog knows.
bool belongsToAFramework(const QString &name)
{
    return frameworkWithPackage(name) || anyOf(allFrameworks(), [&](Workload workload) {
               const Framework &framework = frameworkOf(workload);
               return framework.helperPackages.contains(name)
                      || anyOf(framework.addOns, [&](const AddOn &addOn) { return addOn.package == name; });
           });
}

void readCondaDependency(ProjectPins &pins, const QString &written)
{
    static const QRegularExpression form(
        R"(\A(?:[\w./-]+::)?(\w[\w.-]*+)\s*+((?:[=<>!~]{0,2}\s*+[\w.*]++,?)*?)(?:[= ](\w*[a-z_][\w.*]*|0))?\z)");
    static const QRegularExpression chosenByUs(
        R"(\A(pip|cuda.*|cudnn|libcu[a-z]+|pytorch-(cuda|mutex)|cpuonly|torchtriton|tensorflow-base|numpy-base|mkl[-_].*|_.*)\z)");
    const QRegularExpressionMatch match = form.match(QString(written).replace(", ", ","));
    if (!match.hasMatch())
        pins.refuse(written);
    const QString name = match.captured(1).toLower().replace(QRegularExpression("^pytorch(-gpu)?$"), "torch");
    const QString version = match.captured(2).remove(' ');
    // An exported file also lists its system's libraries, whose builds no other channel has. Its programs stay.
    const bool isExportedLibrary = match.hasCaptured(3) && !match.captured(3).contains("py");

    if (name == "python") {
        pins.setPython(specifierOfConda(version), written);
    } else if (belongsToAFramework(name)) {
        pins.add(name + specifierOfConda(version), written);
    } else if (isExportedLibrary) {
        if (QStringList{"ffmpeg", "opencv", "sox", "git", "graphviz", "nodejs", "cmake", "ninja"}.contains(name))
            pins.condaPackages << name;
    } else if (!name.contains(chosenByUs)) {
        pins.requireRoom();
        pins.condaPackages
            << (name + ' ' + specifierOfConda(version).replace(QRegularExpression(R"(^==(?=.*\*))"), "")).trimmed();
        // So that its version is weighed against the framework's needs.
        if (name == "numpy") {
            pins.add(name + specifierOfConda(version), written);
            pins.requirements.last().isConstraint = true;
        }
    }
}

} // namespace

void readCondaEnvironmentText(ProjectPins &pins, const QString &text, Os os, const TextReader &read)
{
    static const QRegularExpression comment(R"((^|\s)#.*)");
    static const QRegularExpression item(R"(\A(\s*)-\s+(["']?)(.*)\2\z)");
    bool isInDependencies = false;
    qsizetype pipIndent = -1;
    QStringList pipLines;
    for (QString line : text.split('\n')) {
        line.remove(comment);
        while (line.endsWith(' ') || line.endsWith('\r') || line.endsWith('\t'))
            line.chop(1);
        const QRegularExpressionMatch match = item.match(line);
        if (!match.hasMatch()) {
            if (line.startsWith("dependencies:") && line != "dependencies:")
                pins.refuse(line);
            if (!line.isEmpty() && !line.front().isSpace())
                isInDependencies = line == "dependencies:";
        } else if (isInDependencies && pipIndent >= 0 && match.capturedLength(1) > pipIndent) {
            pipLines << match.captured(3).replace("-r file:", "-r ");
        } else if (isInDependencies) {
            pipIndent = match.captured(3) == "pip:" ? match.capturedLength(1) : -1;
            if (pipIndent < 0)
                readCondaDependency(pins, match.captured(3));
        }
    }
    readRequirementsText(pins, pipLines.join('\n'), os, read);
}

} // namespace gpuready
