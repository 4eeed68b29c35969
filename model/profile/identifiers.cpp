#include "model/profile/identifiers.h"

#include <re2/re2.h>

#include "model/base/text.h"

namespace rowgate {

IdentifierKind getIdentifierKind(const std::string& columnName) {
    static const RE2 annotation(R"(\s*[(\[].*)");
    static const RE2 camelCaseBoundary(R"((\p{Ll})(\p{Lu}))");
    static const RE2 separators(R"([^\pL\pM#]+)");
    static const RE2 contact(
        "(?:(?:zip|post|postal) ?code| zip| plz|postleitzahl|phone|telefon| tel| fax| mobile| handy| msisdn|điện "
        "thoại|dien thoai| sđt| sdt|bưu chính)(?: ?(?:number|nummer|num|no|nr))? $");
    static const RE2 code(
        "(?:code| (?:sku|version|ean|upc|gtin|isbn|fips|naics|ssn|npi|iban|blz|cccd|cmnd)) $|^ (?:mã|ma so) ");
    static const RE2 key(R"((?: (?:id|key|no|nr|num|number|ref|reference|uuid|guid|account)|nummer|#|\pL{3}id) $)");
    static const RE2 ordinaryWord(
        "(?:paid|valid|grid|acid|covid|liquid|fluid|solid|aid|oid|hybrid|rapid|lipid|humid|"
        "pyramid|bid) $");
    std::string words = columnName;
    RE2::Replace(&words, annotation, "");
    RE2::GlobalReplace(&words, camelCaseBoundary, R"(\1 \2)");
    words = " " + toNameKey(words) + " ";
    RE2::GlobalReplace(&words, separators, " ");
    if (RE2::PartialMatch(words, contact)) return IdentifierKind::Contact;
    if (RE2::PartialMatch(words, ordinaryWord)) return IdentifierKind::None;
    if (RE2::PartialMatch(words, code)) return IdentifierKind::Code;
    return RE2::PartialMatch(words, key) ? IdentifierKind::Key : IdentifierKind::None;
}

}  // namespace rowgate
