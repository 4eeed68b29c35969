#include "model/base/language.h"

#include <QTranslator>
#include <algorithm>
#include <array>
#include <atomic>
#include <mutex>
#include <tuple>

namespace rowgate {

namespace {

constexpr std::array<Language, 3> languages{
    {{"en", "English", false}, {"de", "Deutsch", true}, {"vi", "Tiếng Việt", true}}};

std::atomic<const Language*> defaultLanguage = languages.data();
thread_local const Language* threadLanguage = nullptr;

}  // namespace

std::span<const Language> Language::getAll() {
    return languages;
}

const Language* Language::find(std::string_view code) {
    const auto* result = std::ranges::find(languages, code.substr(0, code.find_first_of("_-")), &Language::code);
    return result == languages.end() ? nullptr : result;
}

const Language& Language::getCurrent() {
    return threadLanguage != nullptr ? *threadLanguage : *defaultLanguage.load();
}

void Language::setAsDefault() const {
    defaultLanguage = this;
}

QTranslator* Language::getTranslator() const {
    if (this == languages.data()) return nullptr;
    static const auto loaded = [] {
        std::array<std::unique_ptr<QTranslator>, languages.size()> translators;
        for (std::size_t index = 1; index < translators.size(); ++index) {
            translators.at(index) = std::make_unique<QTranslator>();
            std::ignore = translators.at(index)->load(
                QString(":/translations/rowgate_%1.qm").arg(languages.at(index).code.data()));
        }
        return translators;
    }();
    return loaded.at(static_cast<std::size_t>(this - languages.data())).get();
}

ScopedLanguage::ScopedLanguage(const Language* language) : previous_(threadLanguage) {
    if (language != nullptr) threadLanguage = language;
}

ScopedLanguage::~ScopedLanguage() {
    threadLanguage = previous_;
}

}  // namespace rowgate
