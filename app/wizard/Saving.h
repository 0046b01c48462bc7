#pragma once

#include "app/wizard/Session.h"
#include "core/model/report/Report.h"
#include "core/text/documents/Document.h"

namespace gpuready::wizard {

// Shows this PC's report, saves it, and goes back to the page that asked for it.
class Saving
{
public:
    explicit Saving(Session &session) : m_session(session) {}

    // The PC is checked for that goal, unless the page that asks is showing a check.
    void begin(const std::optional<Goal> &goal, bool showsCheck);
    void chooseFormat(FileFormat format);
    void save(const QString &path);
    void leave();

    // In the language that the user is reading now. Nothing while the PC is being checked.
    std::optional<Report> report() const;
    FileFormat format() const { return m_format; }

private:
    Session &m_session;
    std::optional<Report> m_report;
    FileFormat m_format = FileFormat::Json;
    Screen m_from = helpPage;
    std::optional<Message> m_failureThere;
};

} // namespace gpuready::wizard
