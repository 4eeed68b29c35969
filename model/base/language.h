#pragma once

#include <span>
#include <string_view>

class QTranslator;

namespace rowgate {

/// A supported language. Instances are static; thread-safe.
struct Language {
    std::string_view code;
    std::string_view nativeName;
    bool hasDecimalComma;

    /// English comes first.
    static std::span<const Language> getAll();
    /// `code` is like `de` or `de_AT`. Null if unsupported.
    static const Language* find(std::string_view code);

    /// The calling thread's message language.
    static const Language& getCurrent();
    /// Applies to every thread without a `ScopedLanguage`.
    void setAsDefault() const;

    /// Null for English.
    [[nodiscard]] QTranslator* getTranslator() const;
};

/// Overrides the calling thread's language until destruction. Null has no effect.
class ScopedLanguage {
public:
    explicit ScopedLanguage(const Language* language);
    ScopedLanguage(const ScopedLanguage&) = delete;
    ScopedLanguage& operator=(const ScopedLanguage&) = delete;
    ~ScopedLanguage();

private:
    const Language* previous_;
};

}  // namespace rowgate
