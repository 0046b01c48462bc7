#pragma once

#include "core/base/Json.h"

namespace gpuready {

enum class Language { English, Japanese, Korean };
JSON_NAMES(Language, "en", "ja", "ko")

} // namespace gpuready
