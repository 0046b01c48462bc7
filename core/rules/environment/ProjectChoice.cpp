#include "core/rules/environment/ProjectChoice.h"

#include "core/base/Lists.h"
#include "core/rules/environment/ProjectWants.h"
#include "core/rules/environment/Recipes.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

// The project as it is under one Python, with an answer for each of its frameworks.
struct Candidate
{
    Version python;
    QList<Requirement> requirements;
    QList<Want> wants;
    QList<Recommendation> answers;
    QList<Recipe> recipes;

    // Greater is newer.
    std::vector<std::pair<bool, Version>> freshness() const
    {
        std::vector<std::pair<bool, Version>> releases;
        for (const Recipe &recipe : recipes)
            releases.emplace_back(!recipe.builds.first().to.isKnown(), recipe.builds.first().to);
        return releases;
    }
};

class ProjectChooser
{
public:
    ProjectChooser(const ProjectPins &project, QString namedPython, Route route, const Snapshot &snapshot,
                   const Catalog &catalog)
        : m_project(project), m_namedPython(std::move(namedPython)), m_route(route), m_snapshot(snapshot),
          m_catalog(catalog), m_pythons(pythonsToChooseFrom(m_namedPython, snapshot, catalog))
    {}

    Recommendation answer() const
    {
        std::optional<Candidate> best;
        for (const Version &python : m_pythons) {
            const std::optional<Candidate> candidate = under(python);
            if (candidate && (!best || candidate->freshness() > best->freshness()))
                best = candidate;
        }
        return best ? merged(*best) : refusal();
    }

private:
    using Filter = std::function<bool(const FrameworkBuild &)>;

    Recommendation bestOf(const Want &want, Route route, const Filter &isAllowed) const
    {
        Catalog narrowed = m_catalog;
        narrowed.frameworks = filtered(
            m_catalog.frameworks, [&](const FrameworkBuild &build) { return want.allows(build) && isAllowed(build); });
        return recommendOnRoute({want.workload, want.versions.only().first(3)}, route, m_snapshot, narrowed);
    }

    std::optional<Candidate> under(const Version &python) const
    {
        Candidate candidate{python, requirementsFor(m_project, m_snapshot.os, python)};
        candidate.wants = wantsAmong(candidate.requirements);
        if (candidate.wants.isEmpty() || pinAgainst(python, m_project, candidate.requirements, m_catalog))
            return std::nullopt;

        for (const Want &want : std::as_const(candidate.wants)) {
            const Filter fits = [&](const FrameworkBuild &build) {
                return python.isWithin(build.pythonFrom, build.pythonTo) && !clashWith(build, candidate.requirements);
            };
            const bool isFirst = candidate.answers.isEmpty();
            Recommendation answer = bestOf(want, isFirst ? m_route : Route::Own, fits);
            if (!isFirst) {
                // cuDNN's files have the same names for every CUDA, so one environment should have one CUDA.
                const int cuda = candidate.recipes.first().builds.first().cudaFrom.major();
                const Recommendation alike = bestOf(want, Route::Own, [&](const FrameworkBuild &build) {
                    return fits(build) && build.cudaFrom.major() == cuda;
                });
                answer = alike.recipe ? alike : answer;
            }
            if (!answer.recipe || (!isFirst && answer.recipe->route != Route::Own))
                return std::nullopt;
            candidate.recipes << *answer.recipe;
            candidate.answers << answer;
        }
        return candidate;
    }

    // Its own pins stay as they are, within the releases of the build.
    static QStringList argumentsFor(const Want &want, const Recipe &recipe)
    {
        const FrameworkBuild &build = recipe.builds.first();
        QStringList specifiers{(want.versions & VersionRange::spanning(build.from, build.to)).toString()};
        for (const Requirement &pin : want.pins) {
            if (isChosenByUs(pin, {want}) && pin.specifier.contains("!="))
                specifiers << pin.specifier;
        }
        QStringList arguments = QStringList(build.package + specifiers.join(',')) + recipe.pipArguments.mid(1);
        // The project's other packages are not on the framework's index.
        std::replace(arguments.begin(), arguments.end(), QString("--index-url"), QString("--extra-index-url"));
        return arguments;
    }

    static QStringList projectsOwnArguments(const Candidate &candidate, bool areDirect)
    {
        QStringList arguments;
        for (const Requirement &requirement : candidate.requirements) {
            const auto isAddOn = [&](const Want &want) { return isOfFramework(requirement, want.workload); };
            if (requirement.isDirect == areDirect && !requirement.isConstraint
                && !isChosenByUs(requirement, candidate.wants))
                arguments << (anyOf(candidate.wants, isAddOn) ? requirement.name + requirement.specifier
                                                              : requirement.text);
        }
        return arguments;
    }

    // The hashes of a framework's own files are those of the build that the project was locked with.
    static QStringList lockedLinesOf(const Candidate &candidate)
    {
        QStringList lines;
        for (const Requirement &requirement : candidate.requirements) {
            const auto replacesIt = [&](const Recipe &recipe) {
                const FrameworkBuild &build = recipe.builds.first();
                return isOfFramework(requirement, build.workload)
                       && (!build.index.isEmpty() || build.package != requirement.name);
            };
            if (!requirement.hashes.isEmpty() && !isChosenByUs(requirement, {})
                && !anyOf(candidate.recipes, replacesIt))
                lines << requirement.text + requirement.hashes;
        }
        return lines;
    }

    // Its index for a framework's builds gives way to the one that fits the card.
    QStringList projectsOptions() const
    {
        return filtered(m_project.pipOptions, [&](const QString &option) {
            return !anyOf(allFrameworks(), [&](Workload workload) {
                const QString &index = frameworkOf(workload).variantIndex;
                return !index.isEmpty() && option.contains(index);
            });
        });
    }

    static void addFramework(Recipe &all, const Want &want, const Recipe &one, const QList<Requirement> &requirements)
    {
        all.builds += one.builds;
        all.pipArguments += argumentsFor(want, one);
        all.libraries += filtered(one.libraries, [&](const Download &library) {
            return !anyOf(all.libraries, [&](const Download &other) { return other.package == library.package; });
        });
        // The test of one that builds on an engine is the engine's and more.
        const Workload *onTop = findIn(allFrameworks(), [&](Workload other) {
            const auto isAsked
                = [&](const Requirement &each) { return frameworkOf(other).packages.contains(each.name); };
            return other != want.workload && engineOf(other) == want.workload && anyOf(requirements, isAsked);
        });
        all.goals.append({onTop ? *onTop : want.workload});
    }

    Recommendation merged(const Candidate &candidate) const
    {
        static const QRegularExpression unsafe(R"([^A-Za-z0-9_-]+)");
        const QString folder = folderOf(m_project.file);
        // The name goes into a path and a shortcut, and Windows leaves little room for it.
        const QString name = fileNameOf(folder).replace(unsafe, " ").simplified().replace(' ', '-').left(20);
        Recipe recipe{.route = candidate.recipes.first().route,
                      .name = name.isEmpty() || name.startsWith('-') ? "project" : name,
                      .title = fileNameOf(folder).simplified(),
                      .condaPackages = m_project.condaPackages,
                      .laterArguments = projectsOwnArguments(candidate, true) + m_project.directArguments,
                      .lockedLines = lockedLinesOf(candidate),
                      .project = folder};
        Recommendation answer = candidate.answers.first();
        for (qsizetype index = 0; index < candidate.wants.size(); ++index) {
            addFramework(recipe, candidate.wants[index], candidate.recipes[index], candidate.requirements);
            answer.reasons += filtered(candidate.answers[index].reasons,
                                       [&](const Message &reason) { return !answer.reasons.contains(reason); });
        }
        // What conda builds against NumPy must suit the one that the framework takes.
        if (!recipe.condaPackages.isEmpty())
            recipe.condaPackages += recipe.pipArguments.filter(QRegularExpression("^numpy<"));
        recipe.pipArguments += projectsOwnArguments(candidate, false) + projectsOptions();
        answer.pipArguments = recipe.pipArguments + recipe.laterArguments;
        answer.recipe = recipe;
        settlePython(answer, candidate.python, m_namedPython, m_snapshot, m_catalog);
        return answer;
    }

    Recommendation blaming(Recommendation answer, const QList<Requirement> &pins, const QList<Message> &why) const
    {
        QStringList written;
        for (const Requirement &pin : pins)
            written << pin.written;
        written.removeDuplicates();
        answer.reasons = QList{Message{Msg::PinInTheWay, {written.join(", "), fileNameOf(m_project.file)}}} + why;
        answer.reasons.removeIf([](const Message &reason) { return reason.id == Msg::AlternativeFits; });
        answer.alternative.reset();
        answer.recipe.reset();
        const bool isNotKnown = anyOf(why, [](const Message &reason) { return reason.id == Msg::NotInCatalog; });
        if (answer.fits() || !answer.selection) {
            answer.prospect = isNotKnown ? Prospect::Unknown : Prospect::NoFit;
            answer.selection.reset();
        }
        return answer;
    }

    // Asks with ever more of the pins, to find the first that leaves nothing.
    std::optional<Recommendation> refusalOf(const Want &want, const QList<Requirement> &requirements) const
    {
        const Filter any = [](const FrameworkBuild &) { return true; };
        if (Recommendation unpinned = bestOf({want.workload}, m_route, any); !unpinned.recipe)
            return unpinned;
        const Recommendation pinned = bestOf(want, m_route, any);
        if (!pinned.recipe) {
            const Goal lowest{want.workload, want.versions.lowest};
            // A release that is newer than the catalog is no fault of the pin's.
            if (!want.versions.isEmpty() && lowest.version > m_catalog.releasesOf(want.workload).value(0)) {
                if (Recommendation newer = recommendOnRoute(lowest, m_route, m_snapshot, m_catalog);
                    newer.prospect == Prospect::Unknown)
                    return newer;
            }
            const QList<Message> why = lowest.hasLeftWindows(m_snapshot.os)
                                           ? recommendToInstall(lowest, m_snapshot, m_catalog).reasons
                                           : pinned.reasons;
            return blaming(pinned, filtered(want.pins, [](const Requirement &pin) { return !pin.specifier.isEmpty(); }),
                           want.versions.isEmpty() ? QList<Message>() : why);
        }

        const Filter hasNoClash = [&](const FrameworkBuild &build) { return !clashWith(build, requirements); };
        const Recommendation agreeing = bestOf(want, m_route, hasNoClash);
        if (const auto clash = clashWith(pinned.recipe->builds.first(), requirements); clash && !agreeing.recipe)
            return blaming(pinned, {clash->first}, {{Msg::FrameworkNeeds, {pinned.recipe->title, clash->second}}});
        return std::nullopt;
    }

    Recommendation refusal() const
    {
        const QList<Requirement> requirements = requirementsFor(m_project, m_snapshot.os, m_pythons.value(0));
        const QList<Want> wants = wantsAmong(requirements);
        if (wants.isEmpty())
            return {
                {}, Prospect::Unknown, std::nullopt, {{Msg::ProjectNamesNoFramework, {fileNameOf(m_project.file)}}}};
        for (const Want &want : wants) {
            if (std::optional<Recommendation> refused = refusalOf(want, requirements))
                return *refused;
        }

        // Each could be had, so it is the Python that they do not agree on.
        QList<Requirement> againstPython;
        QList<Requirement> ofFrameworks;
        QList<Message> needs;
        for (const Want &want : wants) {
            const Recommendation alone
                = bestOf(want, m_route, [&](const FrameworkBuild &build) { return !clashWith(build, requirements); });
            if (!alone.recipe)
                continue;
            const FrameworkBuild &build = alone.recipe->builds.first();
            needs.append(
                {Msg::FrameworkNeeds,
                 {alone.recipe->title, "Python " + build.pythonFrom.toString() + "–" + build.pythonTo.toString()}});
            if (const std::optional<Requirement> pin = pinAgainst(build.pythonFrom, m_project, requirements, m_catalog))
                againstPython << *pin;
            ofFrameworks += want.pins;
        }
        return blaming({{wants.first().workload}}, againstPython.isEmpty() ? ofFrameworks : againstPython, needs);
    }

    const ProjectPins &m_project;
    QString m_namedPython;
    Route m_route;
    const Snapshot &m_snapshot;
    const Catalog &m_catalog;
    QList<Version> m_pythons;
};

} // namespace

Recommendation recommendForProject(ProjectPins project, const Goal &goal, Route route, const Snapshot &snapshot,
                                   const Catalog &catalog)
{
    if (goal.isFramework()) {
        const VersionRange versions
            = goal.version.isKnown() ? VersionRange::spanning(goal.version, goal.version) : VersionRange{goal.oldest};
        const QString package = QString(goal.framework().packages.first()).remove('*');
        project.add(package + versions.toString(), goal.toString());
        project.requirements.last().variant = goal.variant;
    }
    return ProjectChooser(project, goal.python, route, snapshot, catalog).answer();
}

} // namespace gpuready
