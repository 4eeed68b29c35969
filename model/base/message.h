#pragma once

#include <QCoreApplication>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rowgate {

/// A number in the form `1,234.5`, localized when its message is displayed.
struct NumberText : std::string {
    explicit NumberText(std::string digits) : std::string(std::move(digits)) {}
};

/// Displayed instead of a sensitive cell.
constexpr std::string_view maskText = "•••";

/// User-facing text, stored as source and arguments and translated on display.
/// `%1` to `%9` are arguments. In a counted message `%#` is the count and `[row|rows]` picks the English form.
/// Arguments are never scanned for placeholders. A value type, usable on any thread.
class Message {
#ifdef ROWGATE_NEVER_DEFINED
    Q_DECLARE_TR_FUNCTIONS(Message)  // Only for lupdate, to give all texts one context.
#endif

public:
    /// Named `tr`, with Qt's arguments, so that Qt Linguist collects the source text.
    static Message tr(const char* source, const char* comment = nullptr, std::int64_t count = -1);
    static Message fromText(std::string_view text);
    static Message fromText(const NumberText& number);
    static Message join(std::vector<Message> parts, std::string_view separator = " ");

    /// Appends `pattern` to `output` with `arguments` substituted; for per-row text.
    static void appendFormatted(std::string& output, std::string_view pattern,
                                std::span<const std::string_view> arguments);

    [[nodiscard]] Message arg(Message argument) const;
    [[nodiscard]] Message arg(std::string_view text) const { return arg(fromText(text)); }
    [[nodiscard]] Message arg(const NumberText& number) const { return arg(fromText(number)); }
    [[nodiscard]] Message arg(std::integral auto count) const {
        return arg(formatCount(static_cast<std::int64_t>(count)));
    }

    [[nodiscard]] bool empty() const { return source_ == nullptr && text_.empty() && arguments_.empty(); }
    [[nodiscard]] std::string toString() const;

    /// 1234567 as `1,234,567`.
    static NumberText formatCount(std::int64_t count);

private:
    const char* source_ = nullptr;
    const char* comment_ = nullptr;
    std::int64_t count_ = -1;
    bool isNumber_ = false;
    std::string text_;  // Literal text, or the separator of joined parts.
    std::vector<Message> arguments_;
};

/// A note about a run. A doubt warns that a pass may be false.
struct Notice {
    /// A value for a `read` key of the suite that resolves a doubt.
    struct Answer {
        Message label;
        std::string key;
        std::string value;
    };

    Message text;
    bool isDoubt = false;
    std::vector<Answer> answers{};
    bool isBlocking = false;  // Whether this doubt blocks the delivery.
};

}  // namespace rowgate
