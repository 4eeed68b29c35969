#pragma once

#include <array>

#include "model/output/failure_writer.h"

struct lxw_workbook;
struct lxw_worksheet;
struct lxw_format;

namespace rowgate {

/// Writes `quarantine.xlsx`. Table cells are stored as text, so that a spreadsheet neither converts nor evaluates
/// them. `run` must outlive it. One thread at a time.
class WorkbookWriter {
public:
    /// Excludes the header row.
    static constexpr std::uint32_t maxRowsPerSheet = 1'048'575;

    /// `_suggested` is appended to `headers`. libxlsxwriter creates its temporary files in `directory`.
    WorkbookWriter(const Run& run, std::vector<std::string> headers, const File& file, const Path& directory,
                   std::uint32_t rowsPerSheet = maxRowsPerSheet);
    WorkbookWriter(const WorkbookWriter&) = delete;
    WorkbookWriter& operator=(const WorkbookWriter&) = delete;
    ~WorkbookWriter();

    void addRow(const QuarantinedRow& row);
    /// Adds the summary, closes the file and reads it back. Throws if a row is missing.
    void finishWorkbook(Progress& progress);

private:
    void addSheet();
    void addSummary();
    void writeCell(std::uint32_t row, std::size_t column, std::string_view text, lxw_format* format);
    [[noreturn]] void throwWriteError() const;

    const Run& run_;
    std::vector<std::string> headers_;
    std::string path_;
    std::string directory_;
    std::uint32_t rowsPerSheet_;
    lxw_workbook* book_ = nullptr;
    lxw_worksheet* sheet_ = nullptr;
    std::vector<std::uint32_t> rowsBySheet_;
    std::array<lxw_format*, 3> highlightFormats_{};  // By `QuarantinedRow::Highlight`.
    lxw_format* headingFormat_ = nullptr;
    lxw_format* wrapFormat_ = nullptr;
    std::string text_;
};

std::string truncateForSheet(std::string_view text);

}  // namespace rowgate
