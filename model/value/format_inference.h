#pragma once

#include "model/value/cell_format.h"

// Infers cell formats, for an initial schema and for advice on unreadable cells.

namespace rowgate {

/// The formats that parse the most cells. Several means the cells are ambiguous; none means text.
std::vector<CellFormat> inferFormats(const std::vector<std::string>& cells);

/// A key of a schema column, with its values.
struct FormatOption {
    std::string key;
    std::vector<std::string> values;
    bool isList = true;

    bool operator==(const FormatOption&) const = default;
};

/// The schema keys for `format`, limited to those that inference sets.
std::vector<FormatOption> getFormatOptions(const CellFormat& format);

/// Formats as one line of suite YAML.
std::string formatOptions(const std::vector<FormatOption>& options);

/// Whether `cell` conventionally means null. Spreadsheet errors such as `#N/A` do not.
bool isNullMarker(std::string_view cell);

/// For `Type::Text`, omits markers that may be real values, such as `NA`.
std::vector<std::string> findNullMarkers(const std::vector<std::string>& cells, Type type);

/// Whether `cell` could be a recent spreadsheet serial date.
bool isSerialDate(const std::string& cell);
CellFormat getSerialDateFormat();

/// Option changes that would make some unreadable cells parse.
struct FormatAdvice {
    std::string example;
    std::vector<FormatOption> changes;
};

std::vector<FormatAdvice> suggestFormats(const std::vector<std::string>& cells, const CellFormat& format);

Message describeFormatSuggestions(const std::vector<std::string>& cells, const CellFormat& format);

}  // namespace rowgate
