#include "model/base/error.h"

#include <filesystem>
#include <new>

namespace rowgate {

std::string Error::describe() const {
    std::string result = file;
    if (!file.empty() && line > 0) result += ":" + std::to_string(line);
    if (!result.empty()) result += ": ";
    result += text.toString();
    if (!excerpt.empty()) result += "\n" + excerpt;
    return result;
}

Errors getCurrentErrors() {
    try {
        throw;
    } catch (const ErrorListException& exception) {
        return exception.errors;
    } catch (const RowgateException& error) {
        return {{error.text}};
    } catch (const std::filesystem::filesystem_error& error) {
        return {{Message::tr("Cannot be used: %1.").arg(error.code().message()), error.path1().string()}};
    } catch (const std::bad_alloc&) {
        return {{Message::tr("There is not enough memory. Close other programs and try again.")}};
    } catch (const std::exception& error) {
        return {{Message::tr("Rowgate stopped on an unexpected error: %1").arg(error.what())}};
    }
}

}  // namespace rowgate
