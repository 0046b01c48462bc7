#pragma once

#include "core/base/Json.h"
#include "core/model/report/Language.h"

namespace gpuready {

Language systemLanguage();
Language currentLanguage();
// For all text worded from now on, Qt's own included.
void setLanguage(Language language);
// Words text in another language for as long as it lives.
class ScopedLanguage
{
public:
    explicit ScopedLanguage(Language language);
    ~ScopedLanguage();
    Q_DISABLE_COPY_MOVE(ScopedLanguage)

private:
    Language m_before = currentLanguage();
};

QList<Language> allLanguages();
// In that language itself, so that its speakers find it.
QString nativeName(Language language);

} // namespace gpuready
