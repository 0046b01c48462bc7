#include "app/wizard/Saving.h"

#include "core/flows/Reporting.h"
#include "core/text/documents/ReportDocuments.h"

namespace gpuready::wizard {

void Saving::begin(const std::optional<Goal> &goal, bool showsCheck)
{
    if (m_session.job().isRunning())
        return;
    m_from = m_session.screen();
    m_failureThere = m_session.job().failure();
    m_report.reset();

    m_session.show(savePage);
    m_session.job().run(
        [goal, shown = showsCheck ? m_session.assessment() : std::nullopt,
         catalog = m_session.catalog()](const Monitor &monitor) {
            const CheckupOptions options{goal, {.viewpoint = Viewpoint::NewTerminal}, SelfTestOptions{Depth::Check}};
            return reportOnThisPc(shown ? *shown : runCheckup(catalog, options, monitor), Language::English);
        },
        [this](Report report) { m_report = std::move(report); });
}

std::optional<Report> Saving::report() const
{
    std::optional<Report> report = m_report;
    if (report)
        report->language = currentLanguage();
    return report;
}

void Saving::chooseFormat(FileFormat format)
{
    m_format = format;
    m_session.show(savePage);
}

void Saving::save(const QString &path)
{
    if (const std::optional<Report> shown = report())
        m_session.saveFile(path, reportFile(*shown, m_session.catalog(), m_format));
}

void Saving::leave()
{
    m_session.show(m_from);
    m_session.job().setFailure(m_failureThere);
}

} // namespace gpuready::wizard
