#include "app/wizard/Setup.h"

#include <variant>

namespace gpuready::wizard {

void Setup::updateCatalog()
{
    // The licenses that have to be accepted first, or the update.
    using Answer = std::variant<QList<License>, CatalogUpdate>;
    m_session.job().run(
        [base = m_session.baseCatalog(), source = m_source, pythons = m_state.snapshot.pythons,
         accepted = m_state.licensesForUpdate](const Monitor &monitor) -> Answer {
            QList<License> needed;
            const auto consent = [&](const QList<Download> &downloads) {
                needed = licensesOf(downloads);
                if (needed != accepted)
                    throw Error(Msg::LicenseNotAccepted);
            };
            try {
                return gpuready::updateCatalog(base, {source, pythons, consent}, monitor);
            } catch (const Error &error) {
                if (error.message().id != Msg::LicenseNotAccepted)
                    throw;
                return needed;
            }
        },
        [this](const Answer &answer) {
            if (const auto *licenses = std::get_if<QList<License>>(&answer)) {
                m_state.licensesForUpdate = *licenses;
                return;
            }
            const CatalogUpdate &update = m_state.catalogUpdate.emplace(std::get<CatalogUpdate>(answer));
            m_session.setCatalog(update.catalog);
            advise();
            showGoal();
            m_session.job().setFailure(update.indexFailure);
        });
}

} // namespace gpuready::wizard
