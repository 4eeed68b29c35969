#include "model/value/cell_format.h"

#include <absl/strings/match.h>

#include <algorithm>

#include "model/base/text.h"

namespace rowgate {
namespace {

void applyReplacements(Vector& cells, const CellFormat& format) {
    for (std::size_t row = 0, rowCount = cells.size(); row < rowCount; ++row) {
        if (!format.replacements.empty()) {
            if (const auto match = format.replacements.find(cells.text[row]); match != format.replacements.end()) {
                cells.text[row] = cells.arena.store(match->second);
                if (!cells.sourceType.empty()) cells.sourceType[row] = SourceCellType::Text;
                cells.state[row] = match->second.empty() ? State::Empty : State::Valid;
            }
        }
        if (std::ranges::contains(format.nullValues, cells.text[row])) cells.state[row] = State::Empty;
    }
}

bool containsIgnoringCase(std::string_view text, const std::vector<std::string>& candidates) {
    const bool ascii = std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
    return std::ranges::any_of(candidates, [&](const std::string& candidate) {
        return ascii ? absl::EqualsIgnoreCase({text.data(), text.size()}, candidate)
                     : toNameKey(text) == toNameKey(candidate);
    });
}

void parseBooleans(Vector& cells, const CellFormat& format) {
    for (std::size_t row = 0, rowCount = cells.size(); row < rowCount; ++row) {
        const bool valid = cells.state[row] == State::Valid;
        cells.boolean[row] = valid && containsIgnoringCase(cells.text[row], format.trueValues) ? 1 : 0;
        if (valid && cells.boolean[row] == 0 && !containsIgnoringCase(cells.text[row], format.falseValues))
            cells.state[row] = State::Unreadable;
    }
}

void parseWithFormat(Vector& cells, const CellFormat& format) {
    cells.allocateValues(format.type);
    if (format.type == Type::Boolean) {
        parseBooleans(cells, format);
    } else if (isNumber(format.type)) {
        parseNumbers(cells, format.number, format.type == Type::Integer);
    } else if (format.type != Type::Text) {
        parseTimes(cells, format.time, format.type);
    }
}

/// Reparses cells whose source type matches the column's type, as `format` must not affect them.
void parseTypedCells(Vector& cells, const CellFormat& format) {
    const SourceCellType nativeType = isNumber(format.type)          ? SourceCellType::Number
                                      : format.type == Type::Boolean ? SourceCellType::Boolean
                                                                     : SourceCellType::DateTime;
    const CellFormat plain{.type = isNumber(format.type) ? Type::Decimal : format.type,
                           .time = {.zone = format.time.zone}};
    const bool isPlainFormat =
        format.number == plain.number && format.time.patterns.empty() && format.type != Type::Boolean;
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        if (cells.sourceType[row] == SourceCellType::Error && cells.state[row] == State::Valid)
            cells.state[row] = State::Unreadable;
        const bool isResolved = cells.state[row] == State::Empty || (isPlainFormat && cells.state[row] == State::Valid);
        if (cells.sourceType[row] == nativeType && format.type != Type::Text && !isResolved) rows.push_back(row);
    }
    Vector reparsed;
    reparsed.reset(rows.size(), Type::Text);
    std::ranges::fill(reparsed.state, State::Valid);
    std::ranges::transform(rows, reparsed.text.begin(), [&](std::size_t row) { return cells.text[row]; });
    parseWithFormat(reparsed, plain);
    for (std::size_t index = 0; const std::size_t row : rows) {
        cells.state[row] = reparsed.state[index];
        if (format.type == Type::Boolean) {
            cells.boolean[row] = reparsed.boolean[index];
        } else if (format.type != Type::Integer) {
            cells.number[row] = reparsed.number[index];
        } else {
            const Decimal integer = roundDecimal(reparsed.number[index], 0);
            cells.number[row] = integer == reparsed.number[index] ? integer : Decimal(0);
            if (integer != reparsed.number[index]) cells.state[row] = State::Unreadable;
        }
        ++index;
    }
}

}  // namespace

Message describe(Type type) {
    switch (type) {
    case Type::Text:
        return Message::tr("text");
    case Type::Integer:
        return Message::tr("a whole number");
    case Type::Decimal:
        return Message::tr("a number");
    case Type::Boolean:
        return Message::tr("true or false");
    case Type::Date:
        return Message::tr("a date");
    case Type::DateTime:
        return Message::tr("a date and time");
    case Type::Time:
        return Message::tr("a time of day");
    }
    return {};
}

void parseCells(Vector& cells, const CellFormat& format) {
    if (!format.nullValues.empty() || !format.replacements.empty()) applyReplacements(cells, format);
    parseWithFormat(cells, format);
    if (!cells.sourceType.empty()) parseTypedCells(cells, format);
}

Scalar parseCellText(std::string_view text, const CellFormat& format, SourceCellType sourceType) {
    Vector cell;
    cell.assignCell(text, sourceType);
    parseCells(cell, format);
    return {cell.state[0], std::string(cell.text[0]), cell.number.empty() ? Decimal(0) : cell.number[0],
            !cell.boolean.empty() && cell.boolean[0] != 0};
}

std::expected<Scalar, Message> parseLiteral(std::string_view text, const CellFormat& format) {
    const std::string literal = toNfc(format.type == Type::Text ? text : trimWhitespace(text));
    if (format.type == Type::Text) return Scalar{State::Valid, literal};
    CellFormat literalFormat = format;
    literalFormat.nullValues.clear();
    literalFormat.replacements.clear();
    Scalar asColumn = parseCellText(literal, literalFormat);
    Scalar asPlain = parseCellText(literal, {.type = format.type, .time = {.zone = format.time.zone}});
    if (asColumn.state == State::Valid && asPlain.state == State::Valid && asColumn.number != asPlain.number) {
        if (!isNumber(format.type)) return asColumn;
        return std::unexpected(Message::tr("%1 could be %2, in the column's number format, or %3. Write it without a "
                                           "thousands separator, and with the column's decimal mark.")
                                   .arg(quote(text))
                                   .arg(asColumn.number.toString())
                                   .arg(asPlain.number.normalize().toString()));
    }
    if (asColumn.state == State::Valid) return asColumn;
    if (asPlain.state == State::Valid) return asPlain;
    const Message example = hasDate(format.type) ? Message::tr("Write a date as 2026-01-31.") : Message();
    return std::unexpected(
        Message::join({Message::tr("%1 is not %2.").arg(quote(text)).arg(describe(format.type)), example}));
}

std::string formatPlain(const Vector& values, std::size_t row, Type type) {
    if (type == Type::Text) return std::string(values.text[row]);
    if (type == Type::Boolean) return values.boolean[row] != 0 ? "true" : "false";
    return isNumber(type) ? values.number[row].toString() : formatIso(values.number[row], type);
}

std::optional<Scalar> getEndOfDay(std::string_view text, const CellFormat& format) {
    if (format.type != Type::DateTime) return {};
    CellFormat dayFormat{.type = Type::Date, .time = format.time};
    std::erase_if(dayFormat.time.patterns, [](const TimePattern& pattern) {
        return pattern.getSteps().empty() || pattern.hasField(TimePattern::Field::Hour);
    });
    const auto day = parseLiteral(text, dayFormat);
    if (!day) return {};
    // If a transition skips midnight, the day starts at 01:00.
    const std::int64_t midnight = *day->number.toInt64() + secondsPerDay;
    const TimeZone& zone = format.time.zone;
    const std::optional<std::int64_t> end =
        zone.toInstant(midnight).or_else([&] { return zone.toInstant(midnight + 3600); });
    if (!end || !isInDateRange(Decimal(*end))) return {};
    return Scalar{.state = State::Valid, .number = Decimal(*end)};
}

std::string formatValue(const Vector& values, std::size_t row, const CellFormat& format) {
    if (format.type == Type::Boolean)
        return (values.boolean[row] != 0 ? format.trueValues : format.falseValues).front();
    const Decimal& value = values.number[row];
    if (isNumber(format.type)) {
        std::string text = value.toString();
        std::ranges::replace(text, '.', format.number.decimalMark);
        return text;
    }
    for (const TimePattern& pattern : format.time.patterns) {
        std::string text = pattern.format(value, format.type, format.time.zone);
        const Scalar reparsed = parseCellText(text, format);
        if (reparsed.state == State::Valid && reparsed.number == value) return text;
    }
    return std::string(values.text[row]);
}

std::string formatTypedCell(const std::string& cell, SourceCellType sourceType, const CellFormat& format) {
    Vector values;
    values.assignCell(cell, sourceType);
    parseCells(values, format);
    const bool isValue =
        sourceType != SourceCellType::Text && format.type != Type::Text && values.state[0] == State::Valid;
    return isValue ? formatValue(values, 0, format) : cell;
}

}  // namespace rowgate
