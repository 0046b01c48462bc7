#pragma once

#include "core/model/diagnosis/Wording.h"
#include "core/text/Wording.h"

namespace gpuready {

// Why a fix is declined, and what to do after one. Nothing for other ids.
std::optional<Wording> fixWording(Msg id);

} // namespace gpuready
