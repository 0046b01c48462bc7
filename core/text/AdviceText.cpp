#include "core/text/AdviceText.h"

#include "core/base/Quoting.h"
#include "core/base/Tr.h"
#include "core/model/snapshot/Lookup.h"
#include "core/rules/choose/Selector.h"
#include "core/text/EnvironmentText.h"
#include "core/text/Language.h"
#include "core/text/Wording.h"

namespace gpuready {

QString headlineOf(const Recommendation &recommendation)
{
    const QString goal = recommendation.goal.title();
    switch (recommendation.prospect) {
        //: A headline. %1 is what the user wants to run, such as PyTorch 2.5.
    case Prospect::NeedsDriver:
        return Tr::tr("%1 needs a newer driver first").arg(goal);
        //: A headline. %1 is what the user wants to set up, such as TensorFlow 2.10.
    case Prospect::NeedsAdministrator:
        return Tr::tr("%1 needs administrator rights").arg(goal);
        //: A headline. %1 is what the user wants to run, such as PyTorch 2.5.
    case Prospect::NoFit:
        return Tr::tr("%1 cannot use a GPU on this PC").arg(goal);
        //: A headline. %1 is what the user wants to run, such as PyTorch 2.5.
    case Prospect::Unknown: return Tr::tr("It is not known whether %1 is compatible with this PC").arg(goal);
    case Prospect::Fits: break;
    }
    if (!recommendation.selection)
        return {};
    const Selection &selection = *recommendation.selection;
    QStringList parts;
    if (selection.goal.workload != Workload::Cuda)
        parts << titleOf(selection);
    if (selection.cuda.isKnown())
        parts << "CUDA " + selection.cuda.toString();
    if (selection.cudnn.isKnown())
        parts << "cuDNN " + selection.cudnn.first(3).toString();
    if (recommendation.recipe)
        parts << "Python " + recommendation.recipe->python.toString();
    return parts.join(" · ");
}

QList<Fact> downloadFacts(const QList<Download> &downloads)
{
    QList<Fact> facts;
    qint64 total = 0;
    for (const Download &download : downloads) {
        facts.append({download.size > 0 ? sizeText(download.size) : "?", labelOf(download)});
        total = total >= 0 && download.size > 0 ? total + download.size : -1;
    }
    if (downloads.size() > 1 && total > 0)
        //: The last row of a list of download sizes.
        facts.append({sizeText(total), Tr::tr("Total")});
    return facts;
}

QString pipLine(const Recommendation &recommendation, Os os)
{
    const QStringList &arguments = recommendation.pipArguments;
    return arguments.isEmpty()
               ? QString()
               : withoutLogins(commandLine(os, QStringList{"python", "-m", "pip", "install"} + arguments));
}

QString driverPage()
{
    const QMap<Language, QString> regions{{Language::Japanese, "ja-jp"}, {Language::Korean, "ko-kr"}};
    return "https://www.nvidia.com/" + regions.value(currentLanguage(), "en-us") + "/drivers/";
}

QStringList driverSteps(const Selection &selection, const Snapshot &snapshot)
{
    const Gpu *gpu = defaultCudaGpu(snapshot);
    const QString driver = selection.driver.toString();
    const QString resume = Tr::tr("Restart the PC, and open gpuready again to continue.");
    if (snapshot.os == Os::Linux && !snapshot.isWsl) {
        //: %1 is a driver version.
        return {Tr::tr("Install your distribution’s NVIDIA driver package, version %1 or later. On Ubuntu, it is under "
                       "“Additional Drivers”.")
                    .arg(driver),
                //: %1 is the URL of NVIDIA’s driver page.
                Tr::tr("If that version is not offered, download it from %1").arg(driverPage()), resume};
    }
    //: %1 is the URL of NVIDIA’s driver page, %2 the GPU’s name.
    QStringList steps{
        Tr::tr("Open %1 and search for %2.").arg(driverPage(), gpu ? gpu->name : "GPU"),
        //: %1 is a driver version.
        Tr::tr("Download the driver for Windows, version %1 or later.").arg(driver),
        Tr::tr("Run the downloaded file, and choose “Express (Recommended)”. The screen may go dark for a moment."),
        resume};
    if (snapshot.isWsl)
        steps.prepend(Tr::tr("Do this in Windows. Never install a driver inside WSL."));
    return steps;
}

QString requestToAdministrator(const Recommendation &recommendation, const Snapshot &snapshot)
{
    if (recommendation.fits() || !recommendation.selection)
        return {};
    const Selection &selection = *recommendation.selection;
    const Gpu *gpu = defaultCudaGpu(snapshot);
    //: A polite request to the IT department. %1 is a product with its version.
    QStringList lines{Tr::tr("I would like to run %1 on this PC’s GPU, but I do not have an administrator password. "
                             "Could you please install the following?")
                          .arg(titleOf(selection))};
    if (recommendation.prospect == Prospect::NeedsDriver)
        //: An item in a list of what to install. %1 is a driver version.
        lines << "- " + Tr::tr("NVIDIA driver %1 or later").arg(selection.driver.toString()) + ": " + driverPage();
    if (const Download *installer = snapshot.os == Os::Windows ? selection.installer() : nullptr)
        lines << "- CUDA " + selection.cuda.toString() + ": " + installer->wholeUrl();
    else if (selection.needsToolkitByHand())
        lines << "- CUDA " + selection.cuda.toString() + ": " + cudaDownloadPage;
    lines << "GPU: " + (gpu ? gpu->name : QString())
          << labelOf(Layer::Driver) + ": "
                 + (snapshot.driver.version.isKnown() ? snapshot.driver.version.toString() : "-")
          << /*: A label before the operating system’s name. */ Tr::tr("System") + ": " + snapshot.systemName;
    return lines.join('\n');
}

QString numbered(const QStringList &steps)
{
    QStringList lines;
    for (const QString &step : steps)
        lines << QString::number(lines.size() + 1) + ". " + step;
    return lines.join('\n');
}

QString plainText(const Recommendation &recommendation, const Snapshot &snapshot)
{
    QString text = headlineOf(recommendation) + '\n';
    for (const Message &reason : recommendation.reasons) {
        const Wording words = wordingOf(reason);
        const QString more = (words.detail + ' ' + words.advice).trimmed();
        text += "  - " + words.title + '\n' + (more.isEmpty() ? more : "    " + more + '\n');
    }
    if (!recommendation.selection)
        return text;
    if (recommendation.prospect == Prospect::NeedsDriver)
        text += '\n' + numbered(driverSteps(*recommendation.selection, snapshot)) + '\n';
    if (!recommendation.fits())
        return text + '\n' + Tr::tr("If you do not have an administrator password, send this to your IT department:")
               + '\n' + requestToAdministrator(recommendation, snapshot) + '\n';

    if (const QList<Fact> files = downloadFacts(downloadsOf(recommendation, snapshot.os)); !files.isEmpty()) {
        text += '\n';
        for (const Fact &file : files)
            text += file.name.rightJustified(11) + "  " + file.value + '\n';
    }
    const QString pip = pipLine(recommendation, snapshot.os);
    return pip.isEmpty() || recommendation.recipe ? text : text + '\n' + pip + '\n';
}

QString summaryOf(const QList<AddedRelease> &added)
{
    QStringList titles;
    for (const AddedRelease &release : added)
        titles << release.title();
    //: %1 is a list of products with their versions.
    return added.isEmpty() ? Tr::tr("No new versions were found.")
                           : Tr::tr("Added to the catalog: %1").arg(titles.join(", "));
}

QString whyPythonIsFetched()
{
    return Tr::tr("Looking for new versions needs Python, and this PC has none that can be used. One will be "
                  "downloaded, and removed afterward.");
}

} // namespace gpuready
