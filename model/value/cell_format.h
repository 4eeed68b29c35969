#pragma once

#include <array>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "model/base/message.h"
#include "model/value/number_format.h"
#include "model/value/time_format.h"

namespace rowgate {

/// The type names used in a suite, indexed by `Type`.
constexpr std::array<std::string_view, 7> typeNames{"text", "integer",  "decimal", "boolean",
                                                    "date", "datetime", "time"};

inline std::string_view getTypeKeyword(Type type) {
    return typeNames.at(std::to_underlying(type));
}

/// A noun phrase for messages, such as "a date".
Message describe(Type type);

/// The settings for parsing a column's cells.
struct CellFormat {
    Type type = Type::Text;
    std::vector<std::string> nullValues{};
    std::map<std::string, std::string, std::less<>> replacements{};
    NumberFormat number{};
    TimeFormat time{};
    std::vector<std::string> trueValues{"true"};
    std::vector<std::string> falseValues{"false"};
};

/// Sets each cell's state and typed value from its text and initial state (`Empty` or `Valid`).
void parseCells(Vector& cells, const CellFormat& format);

Scalar parseCellText(std::string_view text, const CellFormat& format, SourceCellType sourceType = SourceCellType::Text);

/// Parses a value from a suite, in either `format` or the default format.
std::expected<Scalar, Message> parseLiteral(std::string_view text, const CellFormat& format);

/// The start of the next day, if `format` is a datetime and `text` is a date without a time.
std::optional<Scalar> getEndOfDay(std::string_view text, const CellFormat& format);

/// Formats a valid value as a plain number, ISO 8601, `true` or `false`.
std::string formatPlain(const Vector& values, std::size_t row, Type type);

/// Formats a valid value so that it round-trips through `format`; ISO 8601 if no pattern can represent it.
std::string formatValue(const Vector& values, std::size_t row, const CellFormat& format);

/// Formats a typed workbook or JSON cell so that it round-trips through `format`.
std::string formatTypedCell(const std::string& cell, SourceCellType sourceType, const CellFormat& format);

}  // namespace rowgate
