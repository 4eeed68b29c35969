#include "model/output/workbook_writer.h"

#include <absl/strings/str_replace.h>
#include <re2/re2.h>
#include <xlsxwriter.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "model/source/row_index.h"

namespace rowgate {

namespace {

lxw_format* addTextFormat(lxw_workbook* book, lxw_color_t background, lxw_color_t foreground) {
    lxw_format* format = workbook_add_format(book);
    format_set_num_format(format, "@");
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    if (background != 0) format_set_bg_color(format, background);
    if (foreground != 0) format_set_font_color(format, foreground);
    return format;
}

constexpr double reasonsWidth = 56;
constexpr double findingWidth = 90;

/// Not every spreadsheet fits the row height to wrapped text on opening.
void fitRowHeight(lxw_worksheet* sheet, std::uint32_t row, std::string_view text, double width) {
    const double lines = std::ceil(static_cast<double>(countCharacters(text)) / width);
    if (lines > 1) worksheet_set_row(sheet, row, LXW_DEF_ROW_HEIGHT * std::min(lines, 8.0), nullptr);
}

/// Escapes what XML cannot hold, and an underscore that would otherwise start an escape such as `_x000D_`.
std::string escapeForSheet(std::string text) {
    static const RE2 escapePattern(R"(_(x[[:xdigit:]]{4}[_\x00-\x08\x0B-\x1F\x{FFFE}\x{FFFF}]))");
    if (text.contains("_x")) {
        // Two escapes may share an underscore, which a global replace cannot match twice.
        std::string escaped;
        for (std::size_t offset = 0; offset < text.size(); ++offset) {
            re2::StringPiece rest(text.data() + offset, text.size() - offset);
            escaped += text[offset] == '_' && RE2::Consume(&rest, escapePattern) ? "_x005F_" : text.substr(offset, 1);
        }
        text = std::move(escaped);
    }
    if (text.contains('\0') || text.contains('\xEF') || text.contains('\r'))
        absl::StrReplaceAll({{{"\0", 1}, "_x0000_"}, {"\r", "_x000D_"}, {"\uFFFE", "_xFFFE_"}, {"\uFFFF", "_xFFFF_"}},
                            &text);
    // libxlsxwriter treats text that starts with <r> as rich text markup.
    if (text.starts_with("<r>")) text.replace(0, 1, "_x003C_");
    return text;
}

}  // namespace

std::string truncateForSheet(std::string_view text) {
    // A cell holds 32,767 UTF-16 code units. libxlsxwriter counts characters after escaping.
    constexpr std::size_t maxCharacterCount = 16'000;
    constexpr std::size_t maxEscapedCount = 32'767;
    constexpr std::size_t escapeSize = 7;
    if (text.size() <= maxEscapedCount / escapeSize) return std::string(text);
    std::string truncated = elide(text, maxCharacterCount);
    for (std::size_t count = 0; (count = countCharacters(escapeForSheet(truncated))) > maxEscapedCount;)
        truncated = elide(text, std::min(countCharacters(truncated), maxCharacterCount) * maxEscapedCount / count - 2);
    return truncated;
}

WorkbookWriter::WorkbookWriter(const Run& run, std::vector<std::string> headers, const File& file,
                               const Path& directory, std::uint32_t rowsPerSheet)
    : run_(run),
      headers_(std::move(headers)),
      path_(file.getDescriptorPath().string()),
      directory_(directory.string()),
      rowsPerSheet_(rowsPerSheet) {
    headers_.emplace_back("_suggested");
    if (headers_.size() > LXW_COL_MAX)
        throw ErrorListException(
            {Message::tr("The table has too many columns for a workbook. Use the CSV file."), directory_});
    lxw_workbook_options options{
        .constant_memory = LXW_TRUE,
        .tmpdir = directory_.data(),
        .use_zip64 = static_cast<std::uint8_t>(run.result.quarantined.size() * headers_.size() > 20'000'000)};
    book_ = workbook_new_opt(path_.c_str(), &options);
    if (book_ == nullptr) throwWriteError();
    highlightFormats_ = {addTextFormat(book_, 0, 0), addTextFormat(book_, 0xFFEB9C, 0x6B4A00),
                         addTextFormat(book_, 0xFFC7CE, 0x9C0006)};
    headingFormat_ = addTextFormat(book_, 0x24405E, 0xFFFFFF);
    format_set_bold(headingFormat_);
    wrapFormat_ = workbook_add_format(book_);
    format_set_text_wrap(wrapFormat_);
    format_set_align(wrapFormat_, LXW_ALIGN_VERTICAL_TOP);
    format_set_align(wrapFormat_, LXW_ALIGN_LEFT);
    addSheet();
}

WorkbookWriter::~WorkbookWriter() {
    if (book_ != nullptr) workbook_close(book_);  // The only way to release its temporary files.
}

void WorkbookWriter::throwWriteError() const {
    throw ErrorListException(
        {Message::tr("The workbook could not be written completely. Check the free space and the permissions."),
         directory_});
}

void WorkbookWriter::writeCell(std::uint32_t row, std::size_t column, std::string_view text, lxw_format* format) {
    if (text.empty() && format == highlightFormats_.front()) return;
    text_ = escapeForSheet(truncateForSheet(text));
    if (worksheet_write_string(sheet_, row, static_cast<lxw_col_t>(column), text_.c_str(), format) != LXW_NO_ERROR)
        throwWriteError();
}

void WorkbookWriter::addSheet() {
    const std::uint64_t remaining = run_.result.quarantined.size() - std::uint64_t{rowsPerSheet_} * rowsBySheet_.size();
    const auto rows = static_cast<lxw_row_t>(std::min<std::uint64_t>(remaining, rowsPerSheet_));
    rowsBySheet_.push_back(0);
    const std::string name = Message::tr("Quarantine").toString() +
                             (rowsBySheet_.size() > 1 ? " " + std::to_string(rowsBySheet_.size()) : "");
    sheet_ = workbook_add_worksheet(book_, name.c_str());
    if (sheet_ == nullptr) throwWriteError();
    const auto lastColumn = static_cast<lxw_col_t>(headers_.size() - 1);
    for (lxw_col_t column = 0; column <= lastColumn; ++column) {
        const double width = std::clamp(static_cast<double>(getDisplayWidth(headers_[column])) + 4, 14.0, 40.0);
        worksheet_set_column(sheet_, column, column,
                             column == 0                           ? 9
                             : column == 2 || column == lastColumn ? reasonsWidth
                                                                   : width,
                             column == 0 ? nullptr : highlightFormats_.front());
        writeCell(0, column, headers_[column], headingFormat_);
    }
    worksheet_freeze_panes(sheet_, 1, 1);
    worksheet_autofilter(sheet_, 0, 0, rows, lastColumn);
    std::array decisions{Message::tr("remove", "decision").toString(), Message::tr("accept", "decision").toString()};
    std::array<char*, 3> choices{decisions[0].data(), decisions[1].data(), nullptr};
    lxw_data_validation decision{};
    decision.validate = LXW_VALIDATION_TYPE_LIST;
    decision.value_list = choices.data();
    decision.show_error = LXW_VALIDATION_OFF;
    if (rows > 0) worksheet_data_validation_range(sheet_, 1, lastColumn - 2, rows, lastColumn - 2, &decision);
}

void WorkbookWriter::addRow(const QuarantinedRow& row) {
    if (rowsBySheet_.back() == rowsPerSheet_) addSheet();
    const std::uint32_t line = ++rowsBySheet_.back();
    fitRowHeight(sheet_, line, row.reasons, reasonsWidth);
    worksheet_write_number(sheet_, line, 0, row.number, wrapFormat_);
    writeCell(line, 1, row.failed, highlightFormats_.front());
    writeCell(line, 2, row.reasons, wrapFormat_);
    for (std::size_t cell = 0; cell < row.cells.size(); ++cell)
        writeCell(line, cell + 3, row.cells[cell],
                  highlightFormats_.at(static_cast<std::size_t>(row.highlights[cell])));
    writeCell(line, headers_.size() - 2, row.checksum, highlightFormats_.front());
    writeCell(line, headers_.size() - 1, row.suggestions, highlightFormats_.front());
}

void WorkbookWriter::addSummary() {
    sheet_ = workbook_add_worksheet(book_, Message::tr("Summary").toString().c_str());
    if (sheet_ == nullptr) throwWriteError();
    worksheet_set_column(sheet_, 0, 0, 30, nullptr);
    worksheet_set_column(sheet_, 1, 1, findingWidth, nullptr);
    worksheet_set_column(sheet_, 2, 2, 18, nullptr);
    std::uint32_t line = 0;
    const auto writeLine = [&](const Message& label, const Message& text, lxw_format* format) {
        fitRowHeight(sheet_, line, text.toString(), findingWidth);
        writeCell(line, 0, label.toString(), format);
        writeCell(line, 1, text.toString(), format);
        return line++;
    };
    const RunResult& result = run_.result;
    writeLine(Message::fromText(run_.table->getSource().getName()), describe(result.verdict), headingFormat_);
    writeLine(Message::tr("Rows"), result.summary, wrapFormat_);
    writeLine(Message::tr("Why"), Message::join(result.reasons), wrapFormat_);
    writeLine(Message::tr("Fingerprint"),
              Message::fromText(run_.table->getDeliveryFingerprint(run_.measurement.fingerprint)), wrapFormat_);
    ++line;
    writeLine(Message::tr("What to do"), {}, headingFormat_);
    writeLine(Message::tr("Correct"),
              Message::tr("Correct the coloured cells. Red ones quarantine the row; amber ones are only warnings."),
              wrapFormat_);
    writeLine(
        Message::tr("Suggested values"),
        Message::tr("The column _suggested lists likely corrections. To use one, type it into the coloured cell."),
        wrapFormat_);
    writeLine(
        Message::tr("Decide"),
        Message::tr("If a row should go, write remove under _decision. If it is right as it is, write accept, a colon "
                    "and why."),
        wrapFormat_);
    writeLine(Message::tr("Send it back"),
              Message::tr("You may sort, filter and delete rows. Leave _row and _check as they are."), wrapFormat_);
    ++line;
    writeCell(writeLine(Message::tr("Test"), Message::tr("Finding"), headingFormat_), 2,
              Message::tr("Failing rows").toString(), headingFormat_);
    for (std::size_t index = 0; index < run_.suite.tests.size(); ++index) {
        if (run_.getOutcome(index) <= Outcome::Skipped) continue;
        const Test& test = run_.suite.tests[index];
        const std::uint32_t rowIndex =
            writeLine(Message::fromText(test.name),
                      Message::join({Message::tr("%1.").arg(test.sentence), result.tests[index].message}), wrapFormat_);
        if (test.isRowLevel())
            worksheet_write_number(sheet_, rowIndex, 2,
                                   static_cast<double>(run_.measurement.tests[index].failing.size()), wrapFormat_);
    }
}

void WorkbookWriter::finishWorkbook(Progress& progress) {
    addSummary();
    if (workbook_close(std::exchange(book_, nullptr)) != LXW_NO_ERROR) throwWriteError();
    // libxlsxwriter does not report a failed write to its temporary files.
    for (std::size_t sheet = 0; sheet <= rowsBySheet_.size(); ++sheet) {
        const Result<std::uint64_t> rows = tryInvoke([&] {
            return RowIndex(std::make_shared<const Table>(
                                path_, ReadOptions{.headerRow = 1, .sheet = std::to_string(sheet + 1)}, progress),
                            progress)
                .getRows()
                .size();
        });
        progress.advance();
        if (!rows || (sheet < rowsBySheet_.size() && *rows != rowsBySheet_[sheet])) throwWriteError();
    }
}

}  // namespace rowgate
