#pragma once

#include "core/base/Json.h"

namespace gpuready {

enum class Language { English, Japanese, Korean };
JSON_NAMES(Language, "en", "ja", "ko")

Language systemLanguage();
Language currentLanguage();
// For all text worded from now on, Qt's own included.
void setLanguage(Language language);
// In that language itself, so that its speakers find it.
QString nativeName(Language language);

} // namespace gpuready
