#include "model/value/format_inference.h"

#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include "model/base/text.h"

namespace rowgate {
namespace {

using Texts = std::vector<std::string>;

/// The result of parsing cells with a candidate format.
struct ParseTrial {
    ParseTrial(CellFormat candidate, const Texts& cells) : format(std::move(candidate)) {
        values.reset(cells.size(), Type::Text);
        std::ranges::transform(cells, values.text.begin(),
                               [&](const std::string& cell) { return values.arena.store(cell); });
        std::ranges::fill(values.state, State::Valid);
        // Infer decimal, not integer, for `5.00`.
        CellFormat strict = format;
        strict.number.allowsZeroFraction = false;
        parseCells(values, strict);
        validCount = static_cast<std::size_t>(std::ranges::count(values.state, State::Valid));
    }

    [[nodiscard]] bool disagreesWith(const ParseTrial& other) const {
        for (std::size_t row = 0; row < std::min(values.number.size(), other.values.number.size()); ++row) {
            const bool both = values.state[row] == State::Valid && other.values.state[row] == State::Valid;
            if (both && values.number[row] != other.values.number[row]) return true;
        }
        return false;
    }

    CellFormat format;
    Vector values;
    std::size_t validCount;
};

/// Returns the `marks` that occur in any cell.
Texts filterOccurring(const Texts& cells, Texts marks) {
    std::array<bool, 256> seen{};
    for (const std::string& cell : cells) {
        for (const char byte : cell) seen[static_cast<unsigned char>(byte)] = true;
    }
    const auto isSeen = [&](char byte) { return seen[static_cast<unsigned char>(byte)]; };
    std::erase_if(marks, [&](const std::string& mark) {
        // A space also matches no-break spaces, which have these lead bytes.
        if (mark == " ") return std::ranges::none_of(std::string_view(" \xC2\xE2"), isSeen);
        return !std::ranges::all_of(mark, isSeen) ||
               std::ranges::none_of(cells, [&](const std::string& cell) { return cell.contains(mark); });
    });
    return marks;
}

/// Removes each option that no cell needs.
CellFormat minimizeFormat(ParseTrial trial, const Texts& cells) {
    const auto tryWithout = [&](const auto& remove) {
        CellFormat reduced = trial.format;
        remove(reduced.number);
        if (reduced.number != trial.format.number && ParseTrial(reduced, cells).validCount == trial.validCount)
            trial.format = reduced;
    };
    const NumberFormat all = trial.format.number;
    tryWithout([](NumberFormat& format) { format = {.decimalMark = format.decimalMark}; });
    for (const std::string& mark : all.thousands)
        tryWithout([&](NumberFormat& format) { std::erase(format.thousands, mark); });
    for (const std::string& symbol : all.symbols)
        tryWithout([&](NumberFormat& format) { std::erase(format.symbols, symbol); });
    tryWithout([](NumberFormat& format) { format.parentheses = false; });
    tryWithout([](NumberFormat& format) { format.trailingMinus = false; });
    if (trial.format.time.patterns.size() == 1) {
        // Prefer the conventional `DD/MM/YYYY` unless a cell needs `D/M/YYYY`.
        std::string padded;
        const std::string& loose = trial.format.time.patterns[0].getText();
        for (const char letter : loose)
            padded.append(std::string_view("DMh").contains(letter) && std::ranges::count(loose, letter) == 1 ? 2 : 1,
                          letter);
        CellFormat strict = trial.format;
        strict.time.patterns = {TimePattern::compile(padded, strict.type).value_or(strict.time.patterns[0])};
        if (ParseTrial(strict, cells).validCount == trial.validCount) return strict;
    }
    return trial.format;
}

std::vector<CellFormat> getNumberFormats(const Texts& cells) {
    const Texts symbols =
        filterOccurring(cells, {"$",   "€",   "£",   "¥",   "₫",   "đ",   "₹",  "₩",  "₽",  "%",  "R$", "US$",
                                "CHF", "USD", "EUR", "GBP", "VND", "VNĐ", "kr", "zł", "kg", "km", "cm"});
    const auto format = [&](Type type, char decimalMark, Texts thousands) {
        return CellFormat{.type = type,
                          .number = {decimalMark, filterOccurring(cells, std::move(thousands)), symbols, true, true}};
    };
    return {format(Type::Integer, '.', {".", ",", " ", "'"}), format(Type::Decimal, '.', {",", " ", "'"}),
            format(Type::Decimal, ',', {".", " ", "'"})};
}

const std::vector<CellFormat>& getNonNumericFormats() {
    static const std::vector<CellFormat> all = [] {
        std::vector<CellFormat> formats{{.type = Type::Date}, {.type = Type::DateTime}, {.type = Type::Time}};
        const auto add = [&](Type type, const std::string& pattern) {
            formats.push_back({.type = type, .time = {.patterns = {TimePattern::compile(pattern, type).value()}}});
        };
        Texts datePatterns{"D MMM YYYY", "D-MMM-YYYY", "D MMM YY", "D-MMM-YY", "MMM D, YYYY", "MMM D YYYY"};
        for (const char mark : std::string_view("/.-")) {
            for (std::string order : {"D/M/YYYY", "M/D/YYYY", "YYYY/M/D", "D/M/YY", "M/D/YY"}) {
                std::ranges::replace(order, '/', mark);
                if (mark != '.' || order.front() != 'M') datePatterns.push_back(order);
            }
        }
        for (const std::string& datePattern : datePatterns) add(Type::Date, datePattern);
        for (const std::string timePattern : {"h:mm", "h:mm:ss", "h:mm A", "h:mm:ss A"}) {
            add(Type::Time, timePattern);
            for (const std::string& datePattern : datePatterns)
                add(Type::DateTime, join({datePattern, timePattern}, " "));
        }
        for (const auto& [yes, no] : {std::pair("true", "false"), {"yes", "no"}, {"y", "n"}}) {
            formats.push_back({.type = Type::Boolean, .trueValues = {yes}, .falseValues = {no}});
        }
        return formats;
    }();
    return all;
}

/// The trials that parse the most cells, simplest first. Of trials with equal values, only the simplest is kept.
std::vector<ParseTrial> findBestTrials(const Texts& cells, const std::function<bool(Type)>& isAllowed) {
    constexpr std::size_t sampleSize = 16;
    Texts sample;
    for (std::size_t index = 0; index < cells.size(); index += cells.size() / sampleSize + 1)
        sample.push_back(cells[index]);
    std::vector<CellFormat> formats = getNumberFormats(cells);
    formats.append_range(getNonNumericFormats());

    // Only for a known date column; otherwise serial dates are integers.
    if (!isAllowed(Type::Integer) && std::ranges::all_of(sample, isSerialDate))
        formats.push_back(getSerialDateFormat());
    std::vector<ParseTrial> best;
    for (const CellFormat& format : formats) {
        if (!isAllowed(format.type) || ParseTrial(format, sample).validCount == 0) continue;
        ParseTrial trial(format, cells);
        if (!best.empty() && trial.validCount > best.front().validCount) best.clear();
        const bool isAmbiguous = std::ranges::all_of(best, [&](const ParseTrial& other) {
            return trial.validCount == other.validCount && trial.disagreesWith(other);
        });
        if (isAmbiguous) best.push_back(std::move(trial));
    }
    return best;
}

/// Detects leading zeros or a plus sign, which parsing as a number would lose.
bool areCodes(const Texts& cells) {
    const auto padded = std::ranges::count_if(cells, [](const std::string& cell) {
        return cell.size() > 1 && isDigit(cell[1]) && (cell[0] == '0' || (cell[0] == '+' && cell.size() > 8));
    });
    const bool hasFixedLength =
        std::ranges::all_of(cells, [&](const std::string& cell) { return cell.size() == cells.front().size(); });
    return padded > 0 && (hasFixedLength || padded * 100 >= std::ssize(cells));
}

/// Many cells like `1-242` indicate a column of codes, even if the others parse as numbers.
bool areCompoundCodes(const ParseTrial& trial) {
    const auto compound = std::ranges::count_if(trial.values.text, [](std::string_view cell) {
        const std::size_t separatorOffset = cell.find_first_of("-/", 1);
        return separatorOffset < cell.size() - 1 && isDigit(cell[separatorOffset - 1]) &&
               isDigit(cell[separatorOffset + 1]);
    });
    return compound >= 3 && compound * 25 >= std::ssize(trial.values.text);
}

/// `1.250` next to `776` implies a thousands separator: decimals would be `1.25`, or `776.000`.
bool hasThousandsSeparator(const Texts& cells) {
    const auto hasSeparator = [](const std::string& cell) { return cell.find_first_of(".,") != std::string::npos; };
    return std::ranges::any_of(cells,
                               [&](const std::string& cell) { return hasSeparator(cell) && cell.ends_with('0'); }) &&
           std::ranges::any_of(
               cells, [&](const std::string& cell) { return std::ranges::all_of(cell, isDigit) && cell != "0"; });
}

bool areCompactDates(const Texts& cells, CellFormat& format) {
    const CellFormat compact{.type = Type::Date,
                             .time = {.patterns = {TimePattern::compile("YYYYMMDD", Type::Date).value()}}};
    const bool recent = std::ranges::all_of(
        cells, [](const std::string& cell) { return cell.starts_with("19") || cell.starts_with("20"); });
    if (!recent || ParseTrial(compact, cells).validCount * 100 < cells.size() * 98) return false;
    format = compact;
    return true;
}

}  // namespace

std::string formatOptions(const std::vector<FormatOption>& options) {
    Texts parts;
    for (FormatOption option : options) {
        for (std::string& value : option.values) {
            if (!std::ranges::all_of(value,
                                     [](char byte) { return isAsciiLetter(byte) || byte == '_' || byte == '/'; }))
                value.insert(0, 1, '"').push_back('"');
        }
        parts.push_back(option.key + ": " + (option.isList ? "[" + join(option.values) + "]" : option.values.front()));
    }
    return join(parts);
}

bool isNullMarker(std::string_view cell) {
    static const std::set<std::string, std::less<>> markers{"na", "n/a", "n.a.", "null", "none",   "nil",    "-",
                                                            "--", "–",   "—",    "\\n",  "(null)", "(blank)"};
    return !cell.empty() && cell.size() <= 7 && !isDigit(cell.back()) && markers.contains(toNameKey(cell));
}

std::vector<std::string> findNullMarkers(const std::vector<std::string>& cells, Type type) {
    std::set<std::string> markers;
    for (const std::string& cell : cells) {
        const bool isUnambiguous = cell == "NULL" || cell == "null" || cell.find_first_of("/\\(") != std::string::npos;
        if ((type != Type::Text || isUnambiguous) && isNullMarker(cell)) markers.insert(cell);
    }
    return {markers.begin(), markers.end()};
}

bool isSerialDate(const std::string& cell) {
    return cell.size() == 5 && std::ranges::all_of(cell, isDigit) && cell < "60000";
}

CellFormat getSerialDateFormat() {
    return {.type = Type::Date, .time = {.patterns = {TimePattern::compile("excel_serial", Type::Date).value()}}};
}

std::vector<CellFormat> inferFormats(const std::vector<std::string>& cells) {
    Texts values;
    std::ranges::remove_copy_if(cells, std::back_inserter(values), isNullMarker);
    std::vector<ParseTrial> best = findBestTrials(values, [](Type) { return true; });
    // If under 80% of the cells parse, the column is text.
    if (best.empty() || best.front().validCount * 5 < values.size() * 4) return {};
    if (isNumber(best.front().format.type) && (areCodes(values) || areCompoundCodes(best.front()))) return {};
    // A column with only `yes` may have values other than `no`.
    const ParseTrial& first = best.front();
    if (first.format.type == Type::Boolean && first.format.trueValues != CellFormat().trueValues) {
        const auto trueCount = static_cast<std::size_t>(std::ranges::count(first.values.boolean, 1));
        if (trueCount == 0 || trueCount == first.validCount) return {};
    }
    if (best.front().format.type == Type::Decimal) {
        // Up to 1% of fractions are treated as errors in an integer column.
        std::vector<ParseTrial> integerTrials = findBestTrials(values, [](Type type) { return type == Type::Integer; });
        if (!integerTrials.empty() && integerTrials.front().validCount * 100 >= best.front().validCount * 99) {
            // Many cells like `12.345` and one `0.5` are ambiguous.
            if (integerTrials.front().disagreesWith(best.front())) integerTrials.push_back(std::move(best.front()));
            best = std::move(integerTrials);
        }
    }
    const Type type = best.front().format.type;
    if (type == Type::Integer && hasThousandsSeparator(values)) best.erase(best.begin() + 1, best.end());

    std::vector<CellFormat> formats;
    for (ParseTrial& trial : best) {
        CellFormat format;
        if (type != Type::Integer || !areCompactDates(values, format))
            format = minimizeFormat(std::move(trial), values);
        format.nullValues = findNullMarkers(cells, type);
        formats.push_back(std::move(format));
    }
    return formats;
}

std::vector<FormatOption> getFormatOptions(const CellFormat& format) {
    std::vector<FormatOption> options;
    const auto add = [&](bool needed, FormatOption option) {
        if (needed && !option.values.empty()) options.push_back(std::move(option));
    };
    Texts negatives;
    if (format.number.parentheses) negatives.emplace_back("parentheses");
    if (format.number.trailingMinus) negatives.emplace_back("trailing_minus");
    Texts patterns;
    for (const TimePattern& pattern : format.time.patterns) patterns.push_back(pattern.getText());
    add(format.type != Type::Text, {"type", {std::string(getTypeKeyword(format.type))}, false});
    add(format.number.decimalMark != '.', {"decimal_mark", {std::string(1, format.number.decimalMark)}, false});
    add(true, {"thousands", format.number.thousands});
    add(true, {"symbols", format.number.symbols});
    add(true, {"negatives", negatives});
    add(true, {"format", patterns, patterns.size() > 1});
    add(format.trueValues != CellFormat().trueValues, {"true_values", format.trueValues});
    add(format.falseValues != CellFormat().falseValues, {"false_values", format.falseValues});
    add(true, {"null_values", format.nullValues});
    return options;
}

std::vector<FormatAdvice> suggestFormats(const std::vector<std::string>& cells, const CellFormat& format) {
    std::vector<FormatAdvice> advice;
    const auto isComparable = [&](Type type) { return areComparable(type, format.type); };
    for (ParseTrial& trial : findBestTrials(cells, isComparable)) {
        const std::string example = cells[static_cast<std::size_t>(std::ranges::find(trial.values.state, State::Valid) -
                                                                   trial.values.state.begin())];
        CellFormat other = minimizeFormat(std::move(trial), cells);
        if (other.type == Type::Integer) other.type = format.type;
        std::vector<FormatOption> options = getFormatOptions(other);
        if (other.type == Type::Decimal && format.number.decimalMark != other.number.decimalMark)
            options.push_back({"decimal_mark", {std::string(1, other.number.decimalMark)}, false});
        if (!format.time.patterns.empty() && other.time.patterns.empty()) options.push_back({"format", {"iso"}, false});
        const std::vector<FormatOption> current = getFormatOptions(format);
        std::vector<FormatOption> changes;
        for (const FormatOption& option : options) {
            if (!std::ranges::contains(current, option) && !std::ranges::contains(changes, option))
                changes.push_back(option);
        }
        if (!changes.empty()) advice.push_back({example, std::move(changes)});
    }
    return advice;
}

Message describeFormatSuggestions(const std::vector<std::string>& cells, const CellFormat& format) {
    std::vector<Message> advice;
    for (const auto& [example, changes] : suggestFormats(cells, format))
        advice.push_back(Message::tr("%1 would be readable with %2.").arg(quote(example)).arg(formatOptions(changes)));
    const auto marker = std::ranges::find_if(cells, [](const std::string& cell) {
        return isNullMarker(cell) || cell == "#N/A" || toNameKey(cell) == "nan";
    });
    if (marker != cells.end())
        advice.push_back(Message::tr("If %1 means empty, list it under null_values.").arg(quote(*marker)));
    return Message::join(advice);
}

}  // namespace rowgate
