#include "core/system/python/PackageIndex.h"

#include "core/base/Embedded.h"
#include "core/rules/environment/ClientFailure.h"

#include <QJsonDocument>
#include <QUrl>

namespace gpuready {

std::optional<QList<PublishedWheel>> readPackageIndex(const Pip &pip, const QList<IndexQuery> &queries,
                                                      const Monitor &monitor)
{
    Command command = pip.commandFor({"-c", QString::fromUtf8(embeddedFile("python/read_index.py"))});
    command.input = QJsonDocument(json::write(queries).toArray()).toJson();
    command.loggedArguments = QStringList();
    command.purpose = "reading the package index";
    const ProcessResult result = runProcess(command, monitor);
    const QJsonObject answer = QJsonDocument::fromJson(result.output).object();
    if (answer.isEmpty())
        return std::nullopt;

    if (answer.contains("failure"))
        throw Error(failureOfClient("pip", answer["failure"].toString(), {}));
    if (const std::optional<MessageId> fault = MessageId::ownNamed(answer["fault"].toString()))
        throw Error(*fault,
                    {QUrl(answer["address"].toString()).toDisplayString(QUrl::RemoveUserInfo | QUrl::RemoveQuery),
                     answer["detail"].toString()});
    return json::read<QList<PublishedWheel>>(answer["wheels"]);
}

} // namespace gpuready
