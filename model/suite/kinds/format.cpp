#include <unicode/locid.h>
#include <unicode/ucurr.h>
#include <unicode/uenum.h>

#include <algorithm>
#include <functional>

#include "model/base/mojibake.h"
#include "model/expr/builder.h"
#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {

namespace {

struct KnownFormat {
    std::string_view name;
    Message label;
    Message sentence;
    std::function<ExpressionPtr(const ExpressionPtr& cell)> buildPredicate;
};

auto matchRegex(const std::string& regex) {
    return [regex](const ExpressionPtr& cell) { return build::makeMatches(cell, regex); };
}

auto callFunction(std::string_view function) {
    return [function](const ExpressionPtr& cell) { return build::makeCall(function, {cell}); };
}

/// Requires phone syntax with 7 to 15 digits, and excludes dates, amounts and IPv4 addresses.
ExpressionPtr buildPhoneCheck(const ExpressionPtr& cell) {
    return build::makeAnd(
        {build::makeMatches(
             cell,
             R"(\+?(?:\d+(?:[ .\-/\x{A0}]\d+)*[ .\-/\x{A0}]?)?(?:\(\+?\d+\)[ .\-/\x{A0}]?)?\d+(?:(?:[ .\-/\x{A0}]| [-/] )\d+)*)"),
         build::makeMatches(cell, R"((?:\D*\d){7,15}\D*)"),
         build::makeNot(build::makeMatches(
             cell, R"(\d{4}[-./]\d\d[-./]\d\d|\d\d?[-./]\d\d?[-./]\d{4}|\d+\.\d\d?|(\d{1,3}\.){3}\d{1,3})"))});
}

template <bool ThreeLetters>
ExpressionPtr buildCountryCheck(const ExpressionPtr& cell) {
    std::vector<ExpressionPtr> codes;
    for (const char* const* code = uloc_getISOCountries(); *code != nullptr; ++code) {
        // ICU lists a few codes that ISO 3166 only reserves.
        if (!std::string_view("CQ DG EA IC XK").contains(*code))
            codes.push_back(build::makeText(ThreeLetters ? icu::Locale("", *code).getISO3Country() : *code));
    }
    return build::makeIn(build::makeColumnText(cell), codes);
}

ExpressionPtr buildCurrencyCheck(const ExpressionPtr& cell) {
    // These two codes are newer than Debian 12's ICU.
    std::vector<ExpressionPtr> codes{build::makeText("XCG"), build::makeText("ZWG")};
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUEnumerationPointer currencies(ucurr_openISOCurrencies(UCURR_NON_DEPRECATED, &status));
    while (const char* code = uenum_next(currencies.getAlias(), nullptr, &status))
        codes.push_back(build::makeText(code));
    return build::makeIn(build::makeColumnText(cell), codes);
}

std::vector<KnownFormat> getKnownFormats() {
    const std::string atom = R"([\pL\pN\pM!#$%&'*+/=?^_`{|}~-]+)";
    const std::string label = R"([\pL\pN](?:[\pL\pN\pM-]*[\pL\pN\pM])?)";
    const std::string topLevel = R"(\pL[\pL\pN\pM-]*[\pL\pN\pM])";
    const std::string octet = R"((?:25[0-5]|2[0-4]\d|1?\d?\d))";
    const std::string port = R"((?:\d{1,4}|[0-5]\d{4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5]))";
    const std::string host =
        "(?:(?:" + label + R"(\.)*)" + topLevel + R"(\.?|(?:)" + octet + R"(\.){3})" + octet + R"(|\[[0-9a-f:.]+\]))";
    return {
        {"email", Message::tr("Email address"), Message::tr("%1 must be an email address"),
         matchRegex(atom + R"((?:\.)" + atom + ")*@(?:" + label + R"(\.)+)" + topLevel)},
        {"url", Message::tr("Web address"), Message::tr("%1 must be a web address"),
         matchRegex(R"((?i)(?:https?|ftp)://(?:[^\s/?#@]+@)?)" + host + "(?::" + port + R"()?(?:[/?#][^\s\pZ<>"]*)?)")},
        {"uuid", Message::tr("UUID"), Message::tr("%1 must be a UUID"),
         matchRegex("[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}")},
        {"phone", Message::tr("Phone number"), Message::tr("%1 must be a phone number"), buildPhoneCheck},
        {"iban", Message::tr("IBAN"), Message::tr("%1 must be an IBAN"), callFunction("#iban")},
        {"country", Message::tr("Country code: DE"), Message::tr("%1 must be a two-letter country code"),
         buildCountryCheck<false>},
        {"country3", Message::tr("Country code: DEU"), Message::tr("%1 must be a three-letter country code"),
         buildCountryCheck<true>},
        {"currency", Message::tr("Currency code: EUR"), Message::tr("%1 must be a currency code"), buildCurrencyCheck},
        {"json", Message::tr("JSON"), Message::tr("%1 must be JSON"), callFunction("#json")},
        {"trimmed", Message::tr("No leading or trailing white space"),
         Message::tr("%1 must have no leading or trailing white space"), callFunction("#trimmed")},
        {"well_encoded", Message::tr("No encoding errors"), Message::tr("%1 must have no encoding errors"),
         [](const ExpressionPtr& cell) {
             return build::makeNot(build::makeMatches(cell, std::string(mojibakeRegex)));
         }},
        {"date", Message::tr("Date or time, as text"), Message::tr("%1 must be a date or a time spelt %2"), nullptr}};
}

ExpressionPtr buildDateCheck(const TestDefinition& test) {
    const std::string dateFormat = test.settings.hasKey("spelling") ? test.settings.getText("spelling") : "iso";
    for (const Type type : {Type::DateTime, Type::Date, Type::Time}) {
        if (const auto pattern = TimePattern::compile(dateFormat, type))
            return build::makeParsesAs(test.buildColumn(), {.type = type, .time = {{*pattern}}});
    }
    test.settings.throwError("spelling", TimePattern::compile(dateFormat, Type::Date).error());
}

LoweredTest lowerFormat(const TestDefinition& test) {
    const std::vector<KnownFormat> formats = getKnownFormats();
    const KnownFormat& format = *std::ranges::find(formats, test.settings.getText("format"), &KnownFormat::name);
    if (format.buildPredicate && test.settings.hasKey("spelling"))
        test.settings.throwError("spelling", Message::tr("It needs format: date."));
    return {
        format.sentence.arg(test.joinColumnNames())
            .arg(test.settings.hasKey("spelling") ? test.settings.getText("spelling") : "ISO 8601"),
        test.buildCellRule(format.buildPredicate ? format.buildPredicate(test.buildColumn()) : buildDateCheck(test))};
}

}  // namespace

TestKind createFormatKind() {
    Parameter format{.key = "format", .shape = Shape::Choice, .label = Message::tr("Format"), .required = true};
    for (const KnownFormat& item : getKnownFormats()) format.choices.push_back({item.name, item.label});
    return {"format",
            Message::tr("A known format"),
            true,
            {getColumnParameter(), format, {"spelling", Shape::Text, Message::tr("Date format"), "DD/MM/YYYY"}},
            lowerFormat};
}

}  // namespace rowgate::kinds
