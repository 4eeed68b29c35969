#pragma once

#include "model/base/message.h"

namespace rowgate {

/// An HTML fragment. Text is always escaped on insertion. Value type.
class Html {
public:
    Html() = default;
    Html(const Message& text);  // NOLINT(google-explicit-constructor): text is valid wherever markup is
    static Html fromText(std::string_view text) { return Message::fromText(text); }

    /// `tag` is an element name with optional attributes. It is not escaped, so it must not contain user input.
    static Html wrap(std::string_view tag, const Html& content = {});

    Html& operator+=(const Html& other) {
        markup_ += other.markup_;
        return *this;
    }
    friend Html operator+(Html left, const Html& other) { return left += other; }

    [[nodiscard]] const std::string& getMarkup() const { return markup_; }

private:
    std::string markup_;
};

}  // namespace rowgate
