#pragma once

#include "model/source/block.h"
#include "model/source/header_matcher.h"
#include "model/source/spreadsheet/package.h"

namespace rowgate {

/// The location of a table's header and rows, and the required row width.
struct Layout {
    Dialect dialect;
    bool hasByteOrderMark = false;
    bool hasSchema = false;  // The source defines its columns and rows, as JSON and databases do.

    bool keepsBlankRows = false;
    bool skipsRepeatedHeaders = false;
    bool padsShortRows = false;
    RowNumber headerRow = 0;  // 0: no header.
    std::string headerBytes;
    std::vector<std::string> headers;  // Untrimmed. A blank one is a column only if it has data.
    std::size_t addedColumnCount = 0;  // The last `headers` come from a suite's splits, and are not in the source.

    /// The last header row without trailing blanks. Empty if a repeated header cannot be detected.
    std::vector<std::string> headerCells;
    std::shared_ptr<const HeaderMatcher> headerMatcher;  // Null where the header is not in the text.
    RecordOffset firstRow;
    std::uint64_t endOfRows = 0;

    /// The cell count of a well-formed row: `getSourceWidth() + 1` if rows usually end with a separator.
    std::size_t rowWidth = 0;
    /// A shorter row is accepted if it has this many cells and its last cell is not blank.
    std::size_t minRowWidth = 0;

    std::vector<Notice> notices;
    std::shared_ptr<const RowSet> removed;     // Rows that the user removed; may be null.
    std::shared_ptr<const RowSet> paddedRows;  // Short rows that a waiver covers; may be null.

    [[nodiscard]] std::size_t getWidth() const { return headers.size(); }
    [[nodiscard]] std::size_t getSourceWidth() const { return headers.size() - addedColumnCount; }

    /// Whether two layouts of one source give the same columns and rows.
    [[nodiscard]] bool isEquivalentTo(const Layout& other) const {
        return dialect == other.dialect && skipsRepeatedHeaders == other.skipsRepeatedHeaders &&
               padsShortRows == other.padsShortRows && keepsBlankRows == other.keepsBlankRows &&
               headers == other.headers && firstRow.offset == other.firstRow.offset && endOfRows == other.endOfRows;
    }

    [[nodiscard]] bool isNamed(std::size_t position) const;

    /// The trimmed header, or a name such as `Column J` for a blank one.
    [[nodiscard]] std::string getName(std::size_t position) const;

    /// The separator to write: the table's own, or a comma for a table of one column.
    [[nodiscard]] char getSeparator() const { return dialect.delimiter == Dialect::none ? ',' : dialect.delimiter; }
};

Layout findLayout(const Source& source, const ReadOptions& options);

/// Appends `text` as one cell in the dialect of `layout`. `type` is used only in a spool.
void appendEncodedCell(std::string& out, std::string_view text, SourceCellType type, const Layout& layout);

/// `A` for 0, `AA` for 26.
std::string toColumnLetters(std::size_t position);

}  // namespace rowgate
