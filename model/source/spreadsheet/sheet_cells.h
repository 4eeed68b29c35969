#pragma once

#include <pugixml.hpp>

#include "model/source/spool/read_context.h"

namespace rowgate {

struct NumberStyle {
    enum class Kind : std::uint8_t { Plain, Date, Time, Duration };

    Kind kind = Kind::Plain;
    std::size_t minDigitCount = 0;  // For a zero-padding format such as `00000`.
};

/// The result is indexed by cell style.
std::vector<NumberStyle> readNumberStyles(pugi::xml_node styleSheet);

/// Formats `days` as ISO 8601, to the millisecond. Empty if it is out of range.
std::string formatSerialDate(double days, NumberStyle::Kind style, bool from1904);

/// Converts a strict workbook's ISO 8601 date, time or duration to the `formatSerialDate` form. Keeps other text.
std::string normalizeIsoDateTime(std::string_view text);

/// Appends the text of a string item, plain or rich, without its phonetic hints.
void appendItemText(std::string& out, pugi::xml_node item);

/// Appends `text`, decoding escapes such as `_x000D_`.
void appendUnescaped(std::string& out, std::string_view text);

}  // namespace rowgate
