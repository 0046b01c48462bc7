#include "core/rules/findings/Rule.h"

namespace gpuready::findings::pkgResourcesMissing {

namespace {

Wording words()
{
    return {.title = Tr::tr("A package needs an older setuptools"),
            .detail = Tr::tr("It imports pkg_resources, which setuptools no longer has."),
            .advice = Tr::tr("In that environment, run: python -m pip install \"setuptools<81\"")};
}

} // namespace

// Only a log shows this one.
const Rule rule{.id = {754, "pkg-resources-missing"}, .words = wordedBy<words>};

} // namespace gpuready::findings::pkgResourcesMissing
