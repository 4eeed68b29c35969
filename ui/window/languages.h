#pragma once

#include "model/base/language.h"

namespace rowgate::ui {

/// Returns the saved language, or else the system language if it is supported, or else English.
const Language& loadLanguageSetting();
/// Takes effect at the next start.
void saveLanguageSetting(const Language& language);
/// Affects only windows created afterwards.
void applyLanguage(const Language& language);

}  // namespace rowgate::ui
