#include <nlohmann/json.hpp>
#include <re2/re2.h>

#include <algorithm>

#include "model/base/text.h"
#include "model/expr/functions.h"

namespace rowgate {

namespace {

/// From the ISO 13616 IBAN registry; 0 for an unknown `country`.
std::size_t getIbanLength(std::string_view country) {
    constexpr std::string_view lengths =
        "AD24AE23AL28AT20AZ28BA20BE16BG22BH22BI27BR29BY28CH21CR22CY28CZ24DE22DJ27DK18DO28EE20EG29ES24FI18FK18FO18FR27"
        "GB22GE22GI23GL18GR27GT28HN28HR21HU28IE22IL23IQ23IS26IT27JO30KW30KZ20LB28LC32LI21LT20LU20LV21LY25MC27MD24ME22"
        "MK19MN20MR27MT31MU30NI28NL18NO15OM23PK24PL28PS29PT25QA29RO24RS22RU33SA24SC31SD18SE24SI19SK24SM27SO23ST25SV28"
        "TL23TN24TR26UA29VA22VG24XK20YE30";
    const std::size_t offset = lengths.find(country);
    return offset % 4 != 0 ? 0 : static_cast<std::size_t>((lengths[offset + 2] - '0') * 10 + lengths[offset + 3] - '0');
}

bool isIban(std::string_view text) {
    std::string compact(text);
    static const RE2 spaces(R"(\pZ)");
    RE2::GlobalReplace(&compact, spaces, "");
    if (compact.size() < 5 || compact.size() != getIbanLength(compact.substr(0, 2))) return false;
    if (!isDigit(compact[2]) || !isDigit(compact[3]) || compact.substr(2, 2) < "02" || compact.substr(2, 2) > "98")
        return false;
    std::ranges::rotate(compact, compact.begin() + 4);
    int remainder = 0;
    for (const char byte : compact) {
        if (!isDigit(byte) && (byte < 'A' || byte > 'Z')) return false;
        remainder = (isDigit(byte) ? remainder * 10 + (byte - '0') : remainder * 100 + (byte - 'A') + 10) % 97;
    }
    return remainder == 1;
}

void checkIban(const CallContext& call) {
    call.setBoolean(isIban(call.getText(0)));
}

void checkJson(const CallContext& call) {
    call.setBoolean(nlohmann::json::accept(call.getText(0)));
}

/// The argument must be a column, as only a column records which of its cells were trimmed.
void checkTrimmed(const CallContext& call) {
    const std::string_view text = call.getText(0);
    call.setBoolean(text.size() == trimWhitespace(text).size() &&
                    !std::ranges::binary_search(call.arguments[0]->trimmedRows, call.row));
}

void checkParsesAs(CallContext& call) {
    Vector cells;
    cells.state = call.output.state;
    cells.text = call.arguments[0]->text;
    parseCells(cells, call.node.field->format);
    for (std::size_t row = 0; row < cells.size(); ++row)
        call.output.boolean[row] = cells.state[row] == State::Valid ? 1 : 0;
}

}  // namespace

std::vector<Function> getFormatFunctions() {
    using enum FunctionId;
    return {{{"#iban", "t"}, FormatCheck, Type::Boolean, forEachRow<checkIban>},
            {{"#json", "t"}, FormatCheck, Type::Boolean, forEachRow<checkJson>},
            {{"#trimmed", "x"}, FormatCheck, Type::Boolean, forEachRow<checkTrimmed>},
            {{"#reads_as", "t"}, ParsesAs, Type::Boolean, checkParsesAs}};
}

}  // namespace rowgate
