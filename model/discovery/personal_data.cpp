#include "model/discovery/personal_data.h"

#include <re2/re2.h>

#include <algorithm>

#include "model/base/text.h"

namespace rowgate {

bool isLikelyPersonal(const std::string& name, const ColumnProfile* profile) {
    static const RE2 camelCaseBoundary(R"((\p{Ll})(\p{Lu}))");
    static const RE2 separators(R"([^\pL\pN]+)");
    static const RE2 keywords(
        " (e "
        "?mail|phone|telephone|mobile|fax|surname|(first|last|full|given|family|middle|maiden|customer|contact|patient|"
        "employee|user) ?name|"
        "address|street|birth|birthday|birthdate|dob|ssn|social security|passport|national id|tax id|iban|card "
        "number|credit card|salary|password|"
        "telefon\\pL*|handy|vorname|nachname|anschrift|adresse|strasse|geburts\\pL*|gehalt|kontonummer|steuer ?id|"
        "họ tên|họ và tên|ho ten|tên khách hàng|điện thoại|dien thoai|sđt|sdt|địa chỉ|dia chi|ngày sinh|ngay "
        "sinh|cccd|cmnd|lương) ");
    std::string spaced = name;
    RE2::GlobalReplace(&spaced, camelCaseBoundary, R"(\1 \2)");
    spaced = " " + toNameKey(spaced) + " ";
    RE2::GlobalReplace(&spaced, separators, " ");
    if (RE2::PartialMatch(spaced, keywords)) return profile == nullptr || profile->type != Type::Boolean;
    if (profile == nullptr || profile->values.empty()) return false;
    static const RE2 valuePattern(
        R"([^@\s]+@[^@\s]+\.\pL+|[A-Z]{2}\d\d( ?[A-Z0-9]{4}){3,7}( ?[A-Z0-9]{1,3})?|\+\d[\d ()./-]{8,}|\d{3}-\d\d-\d{4})");
    const auto sample = std::span(profile->values).first(std::min<std::size_t>(profile->values.size(), 50));
    return std::ranges::count_if(sample,
                                 [](const CountedValue& value) { return RE2::FullMatch(value.text, valuePattern); }) *
               2 >
           std::ssize(sample);
}

}  // namespace rowgate
