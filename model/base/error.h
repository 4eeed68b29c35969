#pragma once

#include <exception>
#include <expected>
#include <string>
#include <type_traits>
#include <vector>

#include "model/base/message.h"

namespace rowgate {

/// An error in a suite, a table or a call, with its location. Invalid data is a test result, never an `Error`.
struct Error {
    /// Set when callers handle the cause programmatically.
    enum class Cause : std::uint8_t {
        Other,
        Cancelled,
        Encoding,
        Sheet,
        Connection,
        ExistingOutputs,
        MissingParameter
    };

    Message text;
    std::string file{};
    std::size_t line = 0;
    std::string excerpt{};  // The source line, with carets under the error.
    Cause cause = Cause::Other;
    std::vector<std::string> choices{};  // The available sheets, for `Cause::Sheet`.

    Message formText{};  // `text` with the form label instead of the suite key; may be empty.

    /// `file:line: text`, followed by `excerpt`.
    [[nodiscard]] std::string describe() const;
};

using Errors = std::vector<Error>;

/// Base of all model exceptions. Callers catch a subclass to add context; `tryInvoke` converts the rest.
class RowgateException : public std::exception {
public:
    explicit RowgateException(Message message) : text(std::move(message)) {}
    [[nodiscard]] const char* what() const noexcept override { return "rowgate::RowgateException"; }

    Message text;
};

/// Propagates `errors` to the nearest `tryInvoke`. `text` is the first error's.
class ErrorListException : public RowgateException {
public:
    explicit ErrorListException(Error error) : ErrorListException(Errors{std::move(error)}) {}
    explicit ErrorListException(Errors errorList)
        : RowgateException(errorList.empty() ? Message() : errorList.front().text), errors(std::move(errorList)) {}

    Errors errors;
};

template <class T>
using Result = std::expected<T, Errors>;

/// Converts the exception currently being handled.
Errors getCurrentErrors();

/// Returns `callback`'s value, or the errors it threw. Both executables call the model through this.
template <class Callback>
auto tryInvoke(const Callback& callback) -> Result<decltype(callback())> {
    try {
        if constexpr (std::is_void_v<decltype(callback())>) {
            callback();
            return {};
        } else {
            return callback();
        }
    } catch (...) {
        return std::unexpected(getCurrentErrors());
    }
}

}  // namespace rowgate
