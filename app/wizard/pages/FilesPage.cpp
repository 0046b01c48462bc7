#include "app/wizard/pages/Page.h"
#include "app/wizard/widgets/Sidebar.h"
#include "core/base/Tr.h"
#include "core/system/platform/Host.h"
#include "core/text/AdviceText.h"
#include "core/text/EnvironmentText.h"
#include "core/text/PlainReport.h"
#include "core/text/Wording.h"

#include <QButtonGroup>
#include <QDesktopServices>
#include <QFileDialog>
#include <QStandardPaths>

namespace gpuready::wizard {

namespace {

QWidget *archiveChooser(Setup &setup, const Selection &selection)
{
    const SetupState &state = setup.state();
    Column *list = card();
    auto *group = new QButtonGroup(list);
    const auto offer = [&](const QString &path, const QString &label) {
        constexpr int widestName = 440;
        const QString shown = list->fontMetrics().elidedText(label, Qt::ElideMiddle, widestName);
        QRadioButton *button = radioButton("archive " + path, shown, path == state.archivePath,
                                           [&setup, path] { setup.chooseArchive(path); });
        group->addButton(button);
        list->add(button);
    };
    if (selection.installedCudnn)
        offer({}, /*: A radio button. %1 is a version. */ Tr::tr("Keep the installed cuDNN %1")
                      .arg(selection.installedCudnn->version.toString()));
    else if (selection.cudnnDownload())
        offer({}, /*: A radio button. %1 is a version. */ Tr::tr("Download cuDNN %1")
                      .arg(selection.cudnn.first(3).toString()));
    QStringList paths = state.offeredArchives;
    if (!state.archivePath.isEmpty() && !paths.contains(state.archivePath))
        paths << state.archivePath;
    for (const QString &path : std::as_const(paths))
        offer(path, fileNameOf(path));

    // No filter: browsers save these under all sorts of names.
    QPushButton *browse = pushButton("browse", Tr::tr("B&rowse…"), [&setup, list] {
        const QString downloads = QStandardPaths::writableLocation(QStandardPaths::DownloadLocation);
        //: The title of a file dialog.
        const QString path = QFileDialog::getOpenFileName(list->window(), Tr::tr("cuDNN archive"), downloads);
        if (!path.isEmpty())
            setup.chooseArchive(path);
    });
    auto *hint = new TextLabel(Tr::tr("Or drop the archive on this window."), Role::Muted);
    //: A button: choose a folder that cuDNN was already unpacked to.
    QPushButton *unpacked = pushButton("browse-folder", Tr::tr("Unpacked folder…"), [&setup, list] {
        if (const QString folder = QFileDialog::getExistingDirectory(list->window()); !folder.isEmpty())
            setup.chooseArchive(folder);
    });
    return list->addButtons({browse, unpacked})->add(hint);
}

QWidget *licenseView(Setup &setup, const OpenedArchive &archive)
{
    const QString &text = archive.cudnn.licenseText;
    auto *view = new Column(8);
    view->add(
        row(new Symbol(Shape::Tick),
            //: %1 is the cuDNN in it, with its version.
            new TextLabel(Tr::tr("The archive is complete: %1").arg(labelOf(archive.cudnn.identity)), Role::Strong)));
    //: The name of the box that shows cuDNN’s license text.
    view->add(textBox(
        Tr::tr("License"),
        text.isEmpty() ? Tr::tr("This archive contains no license text. NVIDIA’s terms are at %1").arg(cudnnLicensePage)
                       : text,
        130));
    view->add(checkBox("accept", Tr::tr("I &accept NVIDIA’s license for cuDNN"), setup.state().acceptsLicense,
                       [&setup](bool accepts) { setup.acceptLicense(accepts); }));
    if (archive.fit.needsExactCuda)
        view->addText(Tr::tr("If you accept, the library is loaded once to find out which CUDA version it is for."),
                      Role::Muted);
    return view;
}

QWidget *consentCard(Setup &setup)
{
    const SetupState &state = setup.state();
    Column *column = card()->addText(headlineOf(state.recommendation), Role::Heading);
    column->addText(downloadSizeText(state.allDownloads()));
    QList<QWidget *> links;
    const QList<Download> covered
        = state.allDownloads()
          + (state.archivePath.isEmpty() ? QList<Download>() : QList{Download{Download::cudnnComponent}});
    for (const License license : licensesOf(covered))
        links << linkButton(labelOf(license), pageOf(license));
    if (!links.isEmpty()) {
        column->addText(Tr::tr("To continue, read and accept the licenses."));
        for (qsizetype first = 0; first < links.size(); first += 2)
            column->addButtons(links.mid(first, 2));
        column->add(checkBox("accept", Tr::tr("I &accept these licenses"), state.acceptsLicense,
                             [&setup](bool accepts) { setup.acceptLicense(accepts); }));
    }
    return column;
}

QWidget *sourceCard(Setup &setup)
{
    const SetupState &state = setup.state();
    const QString &mirror = setup.source().mirror;
    Column *column = card();
    //: A button: take the files from a folder instead of downloading them.
    QPushButton *choose = pushButton("mirror", Tr::tr("Install from a local folder…"), [&setup, column] {
        if (const QString folder = QFileDialog::getExistingDirectory(column->window()); !folder.isEmpty())
            setup.chooseMirror(folder);
    });
    QString from = setup.source().isFolder() ? mirror : QUrl(mirror).toDisplayString(QUrl::RemoveUserInfo);
    if (from.isEmpty() || (state.isOwnRoute() && !state.bundle))
        from = state.isOwnRoute() ? "PyPI, conda-forge" : "NVIDIA";
    return column->add(
        //: %1 is where the files come from: “NVIDIA”, a web address or a folder.
        row(new Symbol(Shape::Download), new TextLabel(Tr::tr("From: %1").arg(from), Role::Muted), choose));
}

QWidget *routeChooser(Setup &setup, const Recommendation &own, const Recommendation &wholePc)
{
    const SetupState &state = setup.state();
    Column *list = card();
    auto *group = new QButtonGroup(list);
    const auto offer = [&](Route route, const Recommendation &answer, const QString &meaning, bool isPossible) {
        const bool isChosen = state.isOwnRoute() == (route == Route::Own);
        //: A radio button. %1 is a framework, such as “TensorFlow 2.2”.
        const QString label
            = route == Route::Own && !state.project ? Tr::tr("Only for %1").arg(state.goal.title()) : labelOf(route);
        QRadioButton *button
            = radioButton(nameOf(route), label, isChosen, [&setup, route] { setup.chooseRoute(route); });
        button->setEnabled(isPossible);
        group->addButton(button);
        auto *words = (new Column(1))->add(button)->addText(meaning, Role::Muted);
        if (isPossible)
            words->addText(downloadSizeText(isChosen ? state.allDownloads() : downloadsOf(answer, state.snapshot.os)),
                           Role::Muted);
        list->add(words);
    };
    offer(Route::Own, own,
          state.whyNotOwn ? wordingOf(*state.whyNotOwn).title : wordingOf({Msg::ChoseOwnLibraries, {}}).detail,
          !state.whyNotOwn);
    offer(Route::WholePc, wholePc,
          wholePc.fits() ? Tr::tr("Installs the CUDA Toolkit and cuDNN, and sets the environment variables.")
                         : headlineOf(wholePc),
          wholePc.fits());
    return list;
}

// Nothing where there is no such route to choose.
std::optional<Recommendation> ownRouteOf(const Setup &setup)
{
    const SetupState &state = setup.state();
    if (!state.project && !state.goal.isFramework())
        return std::nullopt;
    Recommendation own = setup.recommendationOn(Route::Own);
    if (!own.recipe || own.recipe->libraries.isEmpty())
        return std::nullopt;
    return own;
}

void addEnvironmentChoices(Column &options, Setup &setup, const std::optional<Recommendation> &own)
{
    const SetupState &state = setup.state();
    const std::optional<Recipe> &recipe = state.recommendation.recipe;
    if (!recipe && state.wantsVenv)
        return;
    if (own)
        options.add(routeChooser(setup, *own, setup.recommendationOn(Route::WholePc)));
    if (!state.isOwnRoute() && !state.project)
        //: %1 is a framework, such as “PyTorch 2.5”.
        options.add(checkBox("venv", Tr::tr("Make a Python environment for %1").arg(state.goal.title()),
                             state.wantsVenv, [&setup](bool wants) { setup.wantVenv(wants); }));
}

QWidget *placeCard(Setup &setup)
{
    Column *column = card();
    const QString folder = setup.state().place.isEmpty() ? platform::pythonsFolder() : setup.state().place;
    //: A button: choose another folder.
    QPushButton *change = pushButton("place", Tr::tr("Change…"), [&setup, column] {
        if (const QString parent = QFileDialog::getExistingDirectory(column->window()); !parent.isEmpty())
            setup.choosePlace(parent);
    });
    return column->add(
        row(new Symbol(Shape::Info),
            //: %1 is a folder.
            new TextLabel(Tr::tr("The environment will be made in: %1").arg(nativePath(platform::hostOs(), folder)),
                          Role::Muted),
            change));
}

// Where it all goes, where it comes from, and each file.
void addOptions(Page &page, Setup &setup, const Selection &selection, const std::optional<Recommendation> &own,
                bool hasDownloads)
{
    const SetupState &state = setup.state();
    const QList<Download> downloads = state.allDownloads();
    const bool isAtDeadEnd = state.isOwnRoute() && state.whyNotOwn;
    //: A heading that opens to choices that most people need not make.
    auto *fold = new Fold("options", Tr::tr("Options and details"),
                          isAtDeadEnd || (hasDownloads && !state.archivePath.isEmpty()));
    Column &options = *fold->inside();
    addEnvironmentChoices(options, setup, own);
    if (hasDownloads && state.takesArchive())
        options.add(archiveChooser(setup, selection));
    if (hasDownloads && state.recommendation.recipe)
        options.add(placeCard(setup));
    if (hasDownloads)
        options.add(sourceCard(setup));
    for (const Download &download : downloads) {
        if (download.sha256.isEmpty() && !download.isPackage())
            options.add(findingCard({{Msg::NoKnownHash, {download.fileName()}}, Severity::Info}));
    }
    if (!downloads.isEmpty())
        options.add(factsCard(downloadFacts(downloads)));
    if (options.layout()->isEmpty())
        delete fold;
    else
        page.body->add(fold);
}

void addOwnArchive(Page &page, Wizard &app, const Selection &selection, bool hasDownloads)
{
    Setup &setup = app.setup;
    const SetupState &state = setup.state();
    if (!hasDownloads)
        page.body->add(archiveChooser(setup, selection));
    if (state.archive) {
        page.body->add(licenseView(setup, *state.archive));
    } else if (!app.session.job().isRunning() && !hasDownloads && !setup.canReview()) {
        const Toolkit toolkit = toolkitOf(selection, state.snapshot, {});
        page.body->add(findingCard(findingForNote(describeFittingCudnn(toolkit, state.snapshot, setup.catalog()))));
        page.body->addButtons({linkButton(Tr::tr("Open NVIDIA’s download page"), cudnnDownloadPage),
                               //: A button.
                               pushButton("again", Tr::tr("Check &again"), [&setup] { setup.showFiles(); })});
    }
}

void offerWaysPastLogin(Page &page, Setup &setup, bool hasOwnRoute)
{
    const QString open = Tr::tr("Open NVIDIA’s download page");
    page.subtitle = Tr::tr("Leave this page open. It continues by itself when the download has finished.");
    page.buttons[1] = {"next", open, [] { QDesktopServices::openUrl(QUrl(cudnnLoginPage)); }};
    if (!hasOwnRoute || setup.state().whyNotOwn)
        return;
    //: %1 is a framework, such as “TensorFlow 2.2”.
    page.subtitle
        = Tr::tr("No account is needed if the libraries are installed only for %1.").arg(setup.state().goal.title());
    //: The main button, where NVIDIA asks the user to sign in.
    page.buttons[1] = {"next", Tr::tr("Continue without an account"), [&setup] { setup.chooseRoute(Route::Own); }};
    page.body->addButtons({linkButton(open, cudnnLoginPage)});
}

} // namespace

Page filesPage(Wizard &app)
{
    Session &session = app.session;
    Setup &setup = app.setup;
    const SetupState &state = setup.state();

    const QList<Download> downloads = state.downloads();
    Page page = setupPage(SetupStep::Files, {}, labelOf(downloads.isEmpty() ? Phase::Unpacking : Phase::Downloading));
    if (state.isOwnRoute())
        //: A status while waiting.
        page.waitingFor = Tr::tr("Please wait…");
    if (!state.selection)
        return page;
    const Selection &selection = *state.selection;
    const std::optional<Recommendation> own = ownRouteOf(setup);
    if (state.takesArchive())
        page.onDrop = [&setup](const QString &path) { setup.chooseArchive(path); };
    page.buttons = setupButtons(
        setup, [&setup] { setup.showGoal(); }, [&setup] { setup.review(); }, setup.canReview(),
        downloads.isEmpty() || state.supplies ? QString() : /*: A button. */ Tr::tr("&Download"));
    addFailure(page, session);
    if (const std::optional<Message> &failure = session.job().failure();
        failure && failure->id == Msg::DownloadNeedsLogin) {
        offerWaysPastLogin(page, setup, own.has_value());
        addOptions(page, setup, selection, own, true);
        return page;
    }
    offerProxyLogin(page, session.job().failure(), [&setup] { setup.review(); });

    if (selection.needsToolkitByHand()) {
        page.body->add(
            findingCard({{Msg::ToolkitByHand, {selection.cuda.toString(), cudaDownloadPage}}, Severity::Warning}));
        page.body->addButtons(
            {linkButton(Tr::tr("Open NVIDIA’s download page"), cudaDownloadPage),
             pushButton("again", Tr::tr("Check &again"), [&setup, goal = state.goal] { setup.begin(goal); })});
        addOptions(page, setup, selection, own, false);
        return page;
    }
    const bool hasDownloads = !state.allDownloads().isEmpty() || state.supplies;
    if (hasDownloads) {
        page.subtitle
            = Tr::tr("Each file is checked before it is used. Nothing is installed until you have reviewed it.");
        page.body->add(consentCard(setup));
    } else if (!state.goal.usesCuda()) {
        page.subtitle = Tr::tr("OpenCL needs no files from here. It comes with the GPU’s driver.");
    } else if (!selection.usesCudnn()) {
        page.subtitle = Tr::tr("Nothing has to be downloaded from NVIDIA.");
    } else {
        //: %1 is a version.
        page.subtitle
            = Tr::tr("Choose the cuDNN archive for CUDA %1. Compatible archives in your Downloads folder are listed.")
                  .arg(selection.cuda.first(2).toString());
    }
    if (state.takesArchive())
        addOwnArchive(page, app, selection, hasDownloads);
    addOptions(page, setup, selection, own, hasDownloads);
    return page;
}

} // namespace gpuready::wizard
