#include "core/rules/findings/Rule.h"

namespace gpuready::findings::newTerminalDiffers {

namespace {

QStringList resolutionsIn(const Case &pc, const Environment &environment)
{
    QStringList lines;
    for (const Resolution &resolution : keyResolutions(pc.snapshot, environment))
        lines << resolution.name + ": " + (resolution.path.isEmpty() ? "-" : pc.shown(resolution.path));
    return lines;
}

Findings detect(const Case &pc)
{
    if (!pc.needs.usesToolkit || !pc.snapshot.newTerminalEnvironment)
        return {};
    const QStringList here = resolutionsIn(pc, pc.snapshot.processEnvironment);
    const QStringList there = resolutionsIn(pc, *pc.snapshot.newTerminalEnvironment);
    if (here == there)
        return {};
    return {found(Severity::Info, noLayer, NoValues(),
                  filtered(there, [&](const QString &line) { return !here.contains(line); }))};
}

Wording words()
{
    return {.title = Tr::tr("A new terminal has different settings"),
            .detail = Tr::tr("Programs that were already open, this one included, still have the earlier settings."),
            .advice = Tr::tr("Close and reopen your terminal or editor."),
            .result = Tr::tr("The program that failed no longer shows that error.")};
}

} // namespace

const Rule rule{.id = {550, "new-terminal-differs"}, .detect = detect, .words = wordedBy<words>};

} // namespace gpuready::findings::newTerminalDiffers
