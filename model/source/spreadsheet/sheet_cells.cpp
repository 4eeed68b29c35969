#include "model/source/spreadsheet/sheet_cells.h"

#include <re2/re2.h>

#include <QString>
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>

#include "model/source/spreadsheet/package.h"
#include "model/value/calendar.h"
#include "model/value/cell_format.h"

namespace rowgate {
namespace {

using StyleKind = NumberStyle::Kind;

StyleKind getBuiltInStyle(int id) {
    const auto isInRange = [&](int first, int last) { return id >= first && id <= last; };
    if (id == 46 || id == 79) return StyleKind::Duration;
    if (isInRange(18, 21) || isInRange(45, 47) || isInRange(32, 33) || isInRange(75, 76) || id == 78 || id == 80)
        return StyleKind::Time;
    return isInRange(14, 22) || isInRange(27, 36) || isInRange(50, 58) || isInRange(71, 81) ? StyleKind::Date
                                                                                            : StyleKind::Plain;
}

NumberStyle parseCustomStyle(std::string code) {
    static const RE2 literals(R"("[^"]*"|[\\_*].)");
    static const RE2 elapsed(R"((?i)\[(h+|m+|s+)\])");
    static const RE2 others(R"((?i)\[[^\]]*\]|general|;.*)");
    // A literal zero before the digits pads them too.
    if (code.starts_with("\\0")) code.erase(0, 1);
    RE2::GlobalReplace(&code, literals, "");
    if (RE2::PartialMatch(code, elapsed)) return {StyleKind::Duration};
    RE2::GlobalReplace(&code, others, "");
    if (code.find_first_of("dDyY") != std::string::npos) return {StyleKind::Date};
    if (code.find_first_of("hHsS") != std::string::npos) return {StyleKind::Time};
    if (code.find_first_of("mM") != std::string::npos) return {StyleKind::Date};
    const bool isDigitMask = code.find_first_not_of("0#-() ") == std::string::npos;
    code.erase(0, code.find('0'));
    const auto placeholderCount = std::ranges::count(code, '0') + std::ranges::count(code, '#');
    return {.minDigitCount = isDigitMask ? static_cast<std::size_t>(placeholderCount) : 0};
}

}  // namespace

std::vector<NumberStyle> readNumberStyles(pugi::xml_node styleSheet) {
    std::map<int, NumberStyle> custom;
    for (const pugi::xml_node format : findChild(styleSheet, "numFmts"))
        custom[format.attribute("numFmtId").as_int()] = parseCustomStyle(format.attribute("formatCode").value());
    std::vector<NumberStyle> styles;
    for (const pugi::xml_node style : findChild(styleSheet, "cellXfs")) {
        const int id = style.attribute("numFmtId").as_int();
        styles.push_back(custom.contains(id) ? custom[id] : NumberStyle{getBuiltInStyle(id)});
    }
    return styles;
}

std::string formatSerialDate(double days, StyleKind style, bool from1904) {
    constexpr std::int64_t day = secondsPerDay * 1000;
    const std::int64_t dayCount = from1904 ? 2957004 : 2958466;  // Up to the end of 9999-12-31.
    if (std::isnan(days) || days < 0 || days >= static_cast<double>(dayCount)) return {};
    const std::int64_t milliseconds =
        std::min<std::int64_t>(std::llround(days * static_cast<double>(day)), dayCount * day - 1);
    std::string time = milliseconds % day == 0 ? "00:00:00" : formatIso(Decimal(milliseconds % day, 3), Type::Time);
    if (milliseconds < day && (style != StyleKind::Date || !from1904)) return time;
    if (style == StyleKind::Duration) return std::to_string(milliseconds / 3'600'000).append(time, 2);
    const std::int64_t wholeDays = milliseconds / day;
    // Day 60 of the 1900 system is the nonexistent 29 February 1900. It is output as displayed, and is unreadable.
    const std::int64_t daysTo1970 = from1904 ? 24107 : wholeDays < 60 ? 25568 : 25569;
    std::string date = wholeDays == 60 && !from1904
                           ? "1900-02-29"
                           : formatIso(Decimal((wholeDays - daysTo1970) * secondsPerDay), Type::Date);
    return milliseconds % day == 0 ? date : date.append("T").append(time);
}

std::string normalizeIsoDateTime(std::string_view text) {
    static const RE2 dateTime(R"((?:(\d{4}-\d\d-\d\d)T)?(\d\d):(\d\d):(\d\d(?:\.\d+)?)(Z?))");
    static const RE2 duration(R"(PT(?:(\d{1,7})H)?(?:(\d{1,7})M)?(?:(\d{1,7}(?:\.\d+)?)S)?)");
    std::string date;
    std::array<std::string, 3> parts;
    std::string zone;
    std::string input(text);
    const bool isDuration = RE2::FullMatch(input, duration, parts.data(), &parts[1], &parts[2]);
    if (!isDuration && !RE2::FullMatch(input, dateTime, &date, parts.data(), &parts[1], &parts[2], &zone)) return input;
    double seconds = 0;
    for (const std::string& part : parts)
        seconds = seconds * 60 + parsePlainNumber(part).value_or(Decimal(0)).toDouble();
    if (date.empty())
        return formatSerialDate(seconds / secondsPerDay, isDuration ? StyleKind::Duration : StyleKind::Time, true);
    const Scalar day = parseCellText(date, {.type = Type::Date});
    const std::int64_t milliseconds = std::llround(seconds * 1000);
    if (day.state != State::Valid || milliseconds == 0) return date;
    const Decimal instant =
        *add(day.number, milliseconds % 1000 == 0 ? Decimal(milliseconds / 1000) : Decimal(milliseconds, 3));
    if (!isInDateRange(instant)) return input;
    std::string iso = formatIso(instant, milliseconds == secondsPerDay * 1000 ? Type::Date : Type::DateTime);
    if (zone.empty() && iso.ends_with('Z')) iso.pop_back();
    return iso;
}

void appendItemText(std::string& out, pugi::xml_node item) {
    for (const pugi::xml_node child : item) {
        if (hasLocalName(child.name(), "r")) appendItemText(out, child);
        if (!hasLocalName(child.name(), "t")) continue;
        appendUnescaped(out, child.value());
        for (const pugi::xml_node textNode : child) appendUnescaped(out, textNode.value());
    }
}

void appendUnescaped(std::string& out, std::string_view text) {
    constexpr std::size_t escapeSize = 7;
    for (std::size_t offset = text.find("_x"); offset != std::string_view::npos; offset = text.find("_x")) {
        out += text.substr(0, offset);
        text.remove_prefix(offset);
        QString units;
        for (std::uint16_t unit = 0; text.size() >= escapeSize && text.starts_with("_x") && text[6] == '_' &&
                                     std::from_chars(&text[2], &text[6], unit, 16).ptr == &text[6];) {
            units += QChar(unit);
            text.remove_prefix(escapeSize);
        }
        out += units.isEmpty() ? "_" : units.toStdString();
        text.remove_prefix(units.isEmpty() ? 1 : 0);
    }
    out += text;
}

}  // namespace rowgate
