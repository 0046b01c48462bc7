#pragma once

#include "core/base/Tr.h"
#include "core/text/Guide.h"

namespace gpuready {

// Each gives nothing for the others' kinds.
std::optional<Guide> driverGuide(Msg kind, Os os);      // the GPU and its driver
std::optional<Guide> libraryGuide(Msg kind, Os os);     // the toolkit, cuDNN and their archives
std::optional<Guide> environmentGuide(Msg kind, Os os); // variables, paths and compilers
std::optional<Guide> frameworkGuide(Msg kind, Os os);   // frameworks and OpenCL

// Sentences that several guides share.
namespace phrase {

GuideStep newestDriver(Os os);
GuideStep openVariables(Os os);
GuideStep fix();
GuideStep setUp();
GuideStep reopen();
GuideStep restart();
GuideStep logInAgain();
GuideStep useToolkit();
GuideStep newerToolkit();
GuideStep joinGroup();
GuideStep makersDriver();
QString breaksCuda();
QString breaksCudnn();
QString breaksBuilds();
QString breaksOpenCl();
QString breaksAllButRoot();
QString avoidRoot();
QString avoidDriverReinstall();
QString avoidCudaReinstall();
QString avoidRenaming();
QString avoidDllSites();

} // namespace phrase

// Results that several steps share.
namespace seen {

QString packageManagerEnds();
QString installerEnds();
QString gpuListed();
QString markedFixed();
QString markedGone();
QString noLongerReported();
QString programRuns();
QString toolkitListed();
QString openClListed();
QString versionPinned();
QString compilerAccepted();
QString visualStudioInstalls();
QString x64Prompt();

} // namespace seen
} // namespace gpuready
