#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "model/value/vector.h"

namespace rowgate {

struct Dialect {
    /// The value of `delimiter` or `quote` if there is none.
    static constexpr char none = '\n';

    char delimiter = ',';
    char quote = '"';
    /// A quote that is still open after this many bytes is broken.
    std::size_t maxCellSize = std::size_t{4} << 20U;
    /// The text is a spool with type tags: see `read_context.h`.
    bool isSpooled = false;
    /// Allows spaces around a quoted cell, and unwraps a text formula such as `="00123"`.
    bool allowsPaddedQuotes = false;
    /// Inside quotes, `\"` is a quote and `\\` a backslash.
    bool hasBackslashEscapes = false;

    bool operator==(const Dialect&) const = default;
};

/// This many bytes past the end of the text given to `Records::split` must be readable.
constexpr std::size_t scanPadding = 128;

enum class RowError : std::uint8_t { None, Width, Quote, Syntax, RepeatedHeader, ReorderedHeader };

struct RecordsBuilder;

/// One row as a spreadsheet would number it, including blank and malformed rows.
struct Record {
    static constexpr std::uint32_t noBrokenCell = ~0U;

    std::uint32_t firstMark;
    std::uint32_t cellCount;
    std::uint32_t end;         // Past the line end.
    std::uint32_t brokenCell;  // From this cell on, quotes are text.
};

/// The record and cell boundaries in a view of delimited text. Not thread-safe.
class Records {
public:
    /// Splits the complete records that start in the first `limit` bytes of `text`, which begins at a record boundary.
    /// Returns the bytes consumed. `atEnd` means that no more text follows.
    std::size_t split(std::string_view text, bool atEnd, const Dialect& dialect, std::size_t limit = ~std::size_t{0});

    /// Takes the records of `builder`. `text` is a padded copy of its text.
    void assign(std::string_view text, RecordsBuilder& builder, const Dialect& dialect);
    /// After `assign`, the error that `record` had in the source. Otherwise nullopt.
    [[nodiscard]] std::optional<RowError> findKnownError(const Record& record) const {
        if (knownErrors_.empty()) return {};
        return knownErrors_[static_cast<std::size_t>(&record - records_.data())];
    }

    [[nodiscard]] std::size_t size() const { return records_.size(); }
    [[nodiscard]] const Record& operator[](std::size_t index) const { return records_[index]; }
    [[nodiscard]] const Dialect& getDialect() const { return dialect_; }

    [[nodiscard]] std::string_view getText() const { return text_; }

    /// Includes the line end, unlike `getLine`.
    [[nodiscard]] std::string_view getBytes(const Record& record) const {
        return getSlice(record.firstMark, record.end);
    }
    [[nodiscard]] std::string_view getLine(const Record& record) const {
        return getSlice(record.firstMark, marks_[record.firstMark + record.cellCount]);
    }

    /// Includes any quotes.
    [[nodiscard]] std::string_view getRawCell(const Record& record, std::size_t cell) const {
        return getSlice(record.firstMark + cell, marks_[record.firstMark + cell + 1]);
    }

    /// The unquoted, untrimmed text; empty past the last cell.
    [[nodiscard]] std::string_view getCell(const Record& record, std::size_t cell, std::string& scratch) const;
    [[nodiscard]] std::vector<std::string> getCells(const Record& record) const;

    [[nodiscard]] SourceCellType getCellType(const Record& record, std::size_t cell) const;

    /// Whitespace counts as blank.
    [[nodiscard]] bool isBlank(const Record& record, std::size_t cell) const;
    [[nodiscard]] bool isBlank(const Record& record) const;

    /// False when no quoted cell holds a line break.
    [[nodiscard]] bool mayHaveLineBreaks() const { return mayHaveLineBreaks_; }

    /// The offsets of separators and line ends: cell `c` lies strictly between marks `firstMark + c` and the next.
    [[nodiscard]] const std::uint32_t* getMarks() const { return marks_.data(); }

    /// Appends marks that pad `record` with empty cells to `cells` cells. Returns the index of the first mark.
    std::uint32_t padRecord(const Record& record, std::size_t cells);

private:
    [[nodiscard]] std::string_view getSlice(std::size_t mark, std::uint32_t end) const {
        const std::uint32_t begin = marks_[mark] + 1;
        return {text_.data() + begin, end - begin};
    }
    std::size_t splitVectorized(std::size_t from, std::size_t to);
    std::size_t splitScalar(std::size_t from, bool atEnd);

    std::string_view text_;
    Dialect dialect_;
    RawVector<Record> records_;
    RawVector<std::uint32_t> marks_;
    RawVector<std::uint32_t> lineEnds_;
    std::vector<RowError> knownErrors_;
    std::uint32_t markCount_ = 0;
    bool mayHaveLineBreaks_ = false;
};

/// Removes quotes and escapes from `raw`, whose quotes must not be broken.
std::string_view decodeCell(std::string_view raw, const Dialect& dialect, std::string& scratch);

/// Quotes `text` if necessary.
void appendCell(std::string& out, std::string_view text, char delimiter);

}  // namespace rowgate
