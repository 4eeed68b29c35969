#include <gmock/gmock.h>

#include "model/base/text.h"
#include "model/value/format_inference.h"
#include "tests/support/random.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {
namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

/// An expected value of `?` means unreadable.
void expectParsed(const CellFormat& format, const Pairs& pairs) {
    for (const auto& [cell, expected] : pairs) {
        const Scalar value = parseCellText(cell, format);
        const std::string canonical =
            isNumber(format.type) ? value.number.toString() : formatIso(value.number, format.type);
        EXPECT_EQ(value.state == State::Valid ? canonical : "?", expected) << cell;
    }
}

CellFormat makeTimeFormat(Type type, const Strings& patterns, std::string_view zone = "UTC") {
    CellFormat format{.type = type, .time = {.zone = TimeZone::fromName(zone).value_or(TimeZone())}};
    for (const std::string& pattern : patterns)
        format.time.patterns.push_back(TimePattern::compile(pattern, type).value());
    return format;
}

TEST(Calendar, FormatsBoundaryTimestamps) {
    EXPECT_EQ(formatIso(Decimal(-62135596800), Type::Date), "0001-01-01");
    EXPECT_EQ(formatIso(Decimal(2534023007995, 1), Type::DateTime), "9999-12-31T23:59:59.5Z");
    EXPECT_EQ(formatIso(Decimal(253402304400), Type::DateTime), "10000-01-01T01:00:00Z");
}

TEST(Numbers, ParsesDefaultFormat) {
    const std::string maxDigits(38, '9');
    expectParsed({.type = Type::Integer}, {{"007", "7"},
                                           {"+5", "5"},
                                           {"−5", "-5"},
                                           {"1.0", "1"},
                                           {"1.00", "1"},
                                           {"1.000", "?"},
                                           {"1.5", "?"},
                                           {"1e3", "?"},
                                           {"-", "?"},
                                           {"--1", "?"},
                                           {"1 2", "?"},
                                           {"0x1F", "?"},
                                           {"1:", "?"},
                                           {maxDigits, maxDigits},
                                           {maxDigits + "9", "?"}});
    expectParsed({.type = Type::Decimal}, {{".5", "0.5"},
                                           {"5.", "5"},
                                           {"1.10", "1.10"},
                                           {"1.5E+3", "1500"},
                                           {"25e-3", "0.025"},
                                           {"1e", "?"},
                                           {".", "?"},
                                           {"NaN", "?"},
                                           {"inf", "?"},
                                           {"1,5", "?"},
                                           {"1.2.3", "?"},
                                           {"1e999", "?"}});
}

TEST(Numbers, ParsesThousandsSeparators) {
    expectParsed({.type = Type::Integer, .number = {.thousands = {".", ",", " "}}}, {{"1.250.000", "1250000"},
                                                                                     {"1,250,000", "1250000"},
                                                                                     {"1\u00A0250", "1250"},
                                                                                     {"12,34,567", "1234567"},
                                                                                     {"99.50", "?"},
                                                                                     {"0.250", "?"},
                                                                                     {"1.250,000", "?"},
                                                                                     {"1234,567", "?"},
                                                                                     {",250", "?"},
                                                                                     {"1,250,", "?"},
                                                                                     {"1,23,456,789", "?"}});
}

TEST(Numbers, ParsesSymbolsAndAccountingNegatives) {
    expectParsed({.type = Type::Decimal, .number = {',', {"."}, {"€", "EUR"}, true, true}}, {{"1.200,50 €", "1200.50"},
                                                                                             {"(€ 3,5)", "-3.5"},
                                                                                             {"€-2", "-2"},
                                                                                             {"12-", "-12"},
                                                                                             {"EUR 1", "1"},
                                                                                             {"(-1)", "?"},
                                                                                             {"€ 1 €", "?"},
                                                                                             {"$1", "?"},
                                                                                             {"€", "?"},
                                                                                             {"4.5", "?"}});
}

TEST(Numbers, ArithmeticMatchesIntegerReference) {
    Random rng(7);
    for (int iteration = 0; iteration < 5000; ++iteration) {
        const auto pickUnits = [&] {
            return static_cast<Int128>(rng.nextBelow(2'000'000'000'000)) - 1'000'000'000'000;
        };
        const Decimal a(pickUnits(), static_cast<int>(rng.nextBelow(7)));
        const Decimal b(pickUnits(), static_cast<int>(rng.nextBelow(7)));
        const auto toMillionths = [](const Decimal& value) {
            return value.getUnscaled() * powersOfTen.at(6 - value.getScale());
        };
        ASSERT_EQ(parsePlainNumber(a.toString()), a);
        ASSERT_EQ(a < b, toMillionths(a) < toMillionths(b));
        ASSERT_EQ(add(a, b), Decimal(toMillionths(a) + toMillionths(b), 6));
        ASSERT_EQ(divide(multiply(a, b).value_or(Decimal(0)), b), a);
    }
}

TEST(Times, ParsesIso) {
    expectParsed(makeTimeFormat(Type::Date, {}), {{"2024-02-29", "2024-02-29"},
                                                  {"2025-02-29", "?"},
                                                  {"1900-02-29", "?"},
                                                  {"2025-04-31", "?"},
                                                  {"2025-1-01", "?"},
                                                  {"2025/01/01", "?"},
                                                  {"2025-01-0:", "?"},
                                                  {"0000-01-01", "?"},
                                                  {"2025-01-01T00:00", "?"}});
    expectParsed(makeTimeFormat(Type::DateTime, {}), {{"2025-06-01 10:00:00.250+02:00", "2025-06-01T08:00:00.25Z"},
                                                      {"2025-06-01", "2025-06-01T00:00:00Z"},
                                                      {"2025-06-01T24:00", "?"},
                                                      {"1969-12-31T23:59:59.5Z", "1969-12-31T23:59:59.5Z"}});
    expectParsed(makeTimeFormat(Type::Time, {}), {{"09:30", "09:30:00"}, {"9:30", "?"}, {"09:60", "?"}});
}

TEST(Times, ParsesCustomFormats) {
    expectParsed(makeTimeFormat(Type::DateTime, {"D MMM YY h:mm A"}), {{"5 mar 69 12:05 AM", "1969-03-05T00:05:00Z"},
                                                                       {"5 March 68 1:05 pm", "2068-03-05T13:05:00Z"},
                                                                       {"5 Mar 26 13:05 PM", "?"}});
    expectParsed(makeTimeFormat(Type::Date, {"DD/MM/YYYY", "MM/DD/YYYY"}),
                 {{"13/01/2026", "2026-01-13"}, {"01/01/2026", "2026-01-01"}, {"01/02/2026", "?"}});
    expectParsed(makeTimeFormat(Type::Date, {"excel_serial"}),
                 {{"45658", "2025-01-01"}, {"59", "1900-02-28"}, {"60", "?"}, {"61", "1900-03-01"}});
    expectParsed(makeTimeFormat(Type::DateTime, {}, "Europe/Berlin"),
                 {{"2026-07-01 12:00", "2026-07-01T10:00:00Z"}, {"2026-03-29 02:30", "?"}});
}

TEST(FormatInference, IgnoresOutliersAndReportsAmbiguity) {
    const std::vector<std::pair<Strings, std::string>> cases{
        {{"1", "22", "333", "4", "two"}, "type=integer"},
        {{"1", "22", "2.5"}, "type=decimal"},
        {{"3,75", "1.200,50"}, "type=decimal decimal_mark=, thousands=."},
        {{"1.250.000", "1,250,000", "75000"}, "type=integer thousands=.+,"},
        {{"1,250", "776"}, "type=integer thousands=,"},
        {{"1.250", "2.500"}, "type=integer thousands=. OR type=decimal"},
        {{"$5.00", "($1.50)", "n/a"}, "type=decimal symbols=$ negatives=parentheses null_values=n/a"},
        {{"02134", "10001", "94105"}, ""},
        {{"1", "2", "a", "b"}, ""},
        {{"NA", "DE"}, ""},
        {{"13/01/2026", "01/02/2026"}, "type=date format=DD/MM/YYYY"},
        {{"1/13/2026", "2/1/2026"}, "type=date format=M/D/YYYY"},
        {{"03/04/2026"}, "type=date format=DD/MM/YYYY OR type=date format=MM/DD/YYYY"},
        {{"2026-01-05", "2026-01-06"}, "type=date"},
        {{"2026-01-05", "2026-01-06 10:00"}, "type=datetime"},
        {{"20260105", "19991231"}, "type=date format=YYYYMMDD"},
        {{"Yes", "no"}, "type=boolean true_values=yes false_values=no"},
    };
    for (const auto& [cells, expected] : cases) {
        Strings candidates;
        for (const CellFormat& format : inferFormats(cells)) {
            Strings options;
            for (const FormatOption& option : getFormatOptions(format))
                options.push_back(join({option.key, join(option.values, "+")}, "="));
            candidates.push_back(join(options, " "));
        }
        EXPECT_EQ(join(candidates, " OR "), expected) << join(cells);
    }
}

}  // namespace
}  // namespace rowgate::test
