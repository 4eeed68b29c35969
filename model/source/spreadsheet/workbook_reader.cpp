#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <utility>

#include "model/base/parallel.h"
#include "model/base/text.h"
#include "model/source/spreadsheet/merged_cells.h"
#include "model/source/spreadsheet/package.h"
#include "model/source/spreadsheet/sheet_cells.h"
#include "model/source/spreadsheet/sheet_choice.h"
#include "model/source/table_reader.h"

namespace rowgate {
namespace {

constexpr std::uint64_t maxSheetSize = std::uint64_t{8} << 30U;
constexpr std::uint64_t maxSharedStringsSize = std::uint64_t{1} << 30U;
constexpr RowNumber maxSheetRow = 1U << 24U;

/// The parts that one part references, by relationship id and by kind, such as `styles`.
struct Relations {
    Relations(const Package& package, const Path& owner) {
        const pugi::xml_document document =
            package.readDocument(owner.parent_path() / "_rels" / (owner.filename().string() + ".rels"));
        for (const pugi::xml_node relation : document.document_element()) {
            std::string target = relation.attribute("Target").value();
            std::ranges::replace(target, '\\', '/');
            const std::string part = (owner.parent_path() / target).lexically_normal().relative_path();
            const std::string kind = Path(relation.attribute("Type").value()).filename();
            byKind[kind] = part;
            if (kind == "worksheet") worksheets[relation.attribute("Id").value()] = part;
        }
    }

    std::map<std::string, std::string> byKind;
    std::map<std::string, std::string> worksheets;
};

struct SharedStrings {
    std::string text;
    std::vector<std::uint32_t> ends;
};

SharedStrings readSharedStrings(const Package& package, Package::Part& part) {
    SharedStrings result{.text = {}, .ends = {0}};
    std::vector<SharedStrings> chunks(getProcessorCount());
    const auto process = [&](std::size_t worker, pugi::xml_node items) {
        SharedStrings& chunk = chunks[worker];
        for (const pugi::xml_node item : items) {
            if (!hasLocalName(item.name(), "si")) continue;
            appendItemText(chunk.text, item);
            chunk.ends.push_back(static_cast<std::uint32_t>(chunk.text.size()));
        }
    };
    package.streamItems(part, "sst", "si", chunks.size(), process, [&](std::size_t worker) {
        for (const std::uint32_t end : chunks[worker].ends)
            result.ends.push_back(static_cast<std::uint32_t>(result.text.size()) + end);
        result.text += chunks[worker].text;
        chunks[worker].text.clear();
        chunks[worker].ends.clear();
    });
    return result;
}

template <class Number>
std::optional<Number> parseExact(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

struct Workbook {
    const Package& package;
    SharedStrings strings;
    std::vector<NumberStyle> styles;
    bool from1904;
    bool isLegacy;
};

/// Converts chunks of a sheet's rows. Owned by one worker.
class SheetRowReader {
public:
    struct Line {
        RowNumber number;  // 0: the previous row's number plus one.
        std::size_t end;
    };

    SheetRowReader(const ReadContext& context, const Workbook& book) : writer(context), book_(book) {}

    void read(pugi::xml_node rows) {
        writer.clear();
        lines.clear();
        for (const pugi::xml_node row : rows) {
            if (!hasLocalName(row.name(), "row")) continue;
            std::size_t position = 0;
            for (pugi::xml_node cell = row.first_child(); !cell.empty(); cell = cell.next_sibling()) {
                if (hasLocalName(cell.name(), "c")) readCell(cell, position);
            }
            if (!writer.isRowEmpty()) writer.endRow();
            lines.push_back({row.attribute("r").as_uint(), writer.getText().size()});
        }
    }

    SpoolWriter writer;
    std::vector<Line> lines;

private:
    void readCell(pugi::xml_node cell, std::size_t& next) {
        std::size_t letters = 0;
        std::size_t style = 0;
        std::string_view type;
        for (pugi::xml_attribute attribute = cell.first_attribute(); !attribute.empty();
             attribute = attribute.next_attribute()) {
            const char* const name = attribute.name();
            if (name[1] != '\0') continue;
            const char* value = attribute.value();
            if (name[0] == 't') type = value;
            if (name[0] == 's') style = parseExact<std::size_t>(value).value_or(0);
            for (; name[0] == 'r' && isAsciiLetter(*value) && letters < maxSheetRow; ++value)
                letters = letters * 26 + (static_cast<std::size_t>(*value) & 0x1FU);
        }
        if (letters != 0 && letters <= next) book_.package.throwCorrupt();
        next = letters == 0 ? next + 1 : letters;

        const char* value = nullptr;
        bool hasFormula = false;
        text_.clear();
        for (pugi::xml_node child = cell.first_child(); !child.empty(); child = child.next_sibling()) {
            if (hasLocalName(child.name(), "v")) {
                value = child.child_value();
            } else if (hasLocalName(child.name(), "is")) {
                appendItemText(text_, child);
            } else {
                hasFormula |= hasLocalName(child.name(), "f");
            }
        }
        if (!text_.empty()) {
            writer.writeCell(next - 1, SourceCellType::Text, text_);
        } else if (value != nullptr && (*value != '\0' || type == "str")) {
            writeValue(next - 1, type, value, style < book_.styles.size() ? book_.styles[style] : NumberStyle());
        } else if (hasFormula || type == "e") {
            writer.writeCell(next - 1, SourceCellType::Error, "#NO_RESULT");
        }
    }

    void writeValue(std::size_t position, std::string_view type, std::string_view value, const NumberStyle& style) {
        if (type != "str" && !value.empty() && (value.front() <= ' ' || value.back() <= ' '))
            value = trimWhitespace(value);
        if (type == "s") {
            const std::vector<std::uint32_t>& ends = book_.strings.ends;
            const std::size_t index = parseExact<std::size_t>(value).value_or(ends.size());
            if (index >= ends.size() - 1) book_.package.throwCorrupt();
            writer.writeCell(position, SourceCellType::Text,
                             std::string_view(book_.strings.text).substr(ends[index], ends[index + 1] - ends[index]));
        } else if (type.empty() || type == "n") {
            writeNumber(position, value, style);
        } else if (type == "b") {
            writer.writeCell(position, SourceCellType::Boolean, value == "0" || value == "false" ? "FALSE" : "TRUE");
        } else if (type == "d") {
            const bool isMidnight =
                value.size() > 10 && value.find_first_not_of("T0:.Z", 10) == std::string_view::npos && value[10] == 'T';
            writer.writeCell(position, SourceCellType::DateTime,
                             isMidnight       ? value.substr(0, 10)
                             : book_.isLegacy ? value
                                              : text_ = normalizeIsoDateTime(value));
        } else {
            appendUnescaped(text_, value);
            writer.writeCell(position, type == "e" ? SourceCellType::Error : SourceCellType::Text, text_);
        }
    }

    void writeNumber(std::size_t position, std::string_view value, const NumberStyle& style) {
        constexpr double legacyDayLimit = 2957000;
        const bool isPlain = style.kind == NumberStyle::Kind::Plain;
        if (isPlain && std::ranges::all_of(value, isDigit)) {
            if (value.size() < style.minDigitCount && !book_.isLegacy)
                value = text_.assign(style.minDigitCount - value.size(), '0').append(value);
            writer.writeCell(position, SourceCellType::Number, value);
            return;
        }
        const std::optional<double> number = parseExact<double>(value);
        if (number && isPlain && style.minDigitCount > 1 && *number >= 0 && *number < 1e15 &&
            *number == std::floor(*number)) {
            writeNumber(position, std::to_string(static_cast<std::int64_t>(*number)), style);
            return;
        }
        if (number && !isPlain && (!book_.isLegacy || *number < legacyDayLimit))
            text_ = formatSerialDate(*number, style.kind, book_.from1904);
        if (!number) {
            writer.writeCell(position, SourceCellType::Text, value);
        } else if (text_.empty()) {
            writer.writeNumber(position, *number);
        } else {
            writer.writeCell(position, SourceCellType::DateTime, text_);
        }
    }

    const Workbook& book_;
    std::string text_;
};

/// Sets the width and the merged ranges of `schema`. The sheet's own dimension tag is often wrong, and is not read.
void convertSheet(const ReadContext& context, const Workbook& book, Package::Part& part, TableSchema& schema) {
    std::vector<SheetRowReader> readers(getProcessorCount(), SheetRowReader(context, book));
    RowNumber lastSeenRow = 0;
    RowNumber lastWrittenRow = 0;
    std::string text;
    const auto deliver = [&](std::size_t worker) {
        text.clear();
        for (std::size_t begin = 0; const SheetRowReader::Line& line : readers[worker].lines) {
            if ((line.number != 0 && line.number <= lastSeenRow) || std::max(line.number, lastSeenRow) >= maxSheetRow)
                book.package.throwCorrupt();
            lastSeenRow = std::max(line.number, lastSeenRow + 1);
            if (line.end == begin) continue;
            text.append(lastSeenRow - std::exchange(lastWrittenRow, lastSeenRow) - 1, '\n')
                .append(readers[worker].writer.getText().substr(begin, line.end - begin));
            begin = line.end;
        }
        context.output->append(text);
    };
    const std::string tail = book.package.streamItems(
        part, "sheetData", "row", readers.size(),
        [&](std::size_t worker, pugi::xml_node rows) { readers[worker].read(rows); }, deliver);
    for (const SheetRowReader& reader : readers) schema.width = std::max(schema.width, reader.writer.getWidth());
    if (!book.isLegacy) schema.mergedRanges = findMergedRanges(tail);
}

/// Empty for a corrupt sheet, which is an error only if that sheet is selected.
SheetSample readSheetSample(const ReadContext& context, const Workbook& book, const std::string& partName) {
    constexpr std::size_t maxRowCount = 101;
    SheetSample sample;
    std::ignore = tryInvoke([&] {
        Package::Part part(book.package, partName, maxSheetSize);
        SheetRowReader reader(context, book);
        book.package.peekItems(part, "sheetData", "row", [&](pugi::xml_node rows) { reader.read(rows); });
        const std::string padded = std::string(reader.writer.getText()) + std::string(scanPadding, '\0');
        Records records;
        records.split({padded.data(), reader.writer.getText().size()}, true, {.isSpooled = true});
        while (sample.size() < std::min(records.size(), maxRowCount))
            sample.push_back(records.getCells(records[sample.size()]));
    });
    context.progress.advance();
    return sample;
}

/// Chooses among the sheets at `visibleIndexes`, and adds the notices about the others to `schema`.
std::size_t chooseVisibleSheet(const ReadContext& context, const Workbook& book, const std::vector<std::string>& parts,
                               const std::vector<std::size_t>& visibleIndexes, TableSchema& schema) {
    SheetChoice choice;
    if (visibleIndexes.size() > 1) {
        std::vector<SheetSample> samples;
        for (const std::size_t index : visibleIndexes) samples.push_back(readSheetSample(context, book, parts[index]));
        choice = chooseSheet(samples, context.options);
    }
    const std::size_t selected = visibleIndexes.empty() ? 0 : visibleIndexes[choice.index];
    const std::string& name = schema.sheets[selected];
    if (parts.size() > 1) {
        schema.notices.push_back({Message::tr("The sheet %1 was read. The workbook has these: %2.")
                                      .arg(quote(name))
                                      .arg(formatList(schema.sheets))});
    }
    std::vector<std::string> similar;
    for (const std::size_t index : choice.similarIndexes) similar.push_back(schema.sheets[visibleIndexes[index]]);
    if (!similar.empty()) {
        schema.notices.push_back({Message::tr("These sheets have the same columns as %1, and were not checked: %2. "
                                              "Check each with --sheet, or set read.sheet.")
                                      .arg(quote(name))
                                      .arg(formatList(similar)),
                                  true,
                                  {{Message::tr("Check only this sheet"), "sheet", name}}});
    }
    return selected;
}

TableSchema readWorkbook(const ReadContext& context) {
    const Package package(context);
    const std::string main = Relations(package, "").byKind["officeDocument"];
    if (package.hasPart("mimetype"))
        context.fail(
            Message::tr("This is an OpenDocument file. Open it in a spreadsheet and save it as .xlsx or CSV."));
    if (main.ends_with(".bin"))
        context.fail(
            Message::tr("This is a binary workbook (.xlsb). Open it in a spreadsheet and save it as .xlsx or CSV."));
    const pugi::xml_document workbook = package.readDocument(main);
    Relations relations(package, main);

    TableSchema schema{.format = "xlsx", .isSpreadsheet = true};
    std::vector<std::string> parts;
    std::vector<std::size_t> visibleIndexes;
    for (const pugi::xml_node sheet : findChild(workbook.document_element(), "sheets")) {
        const std::string id =
            sheet.find_attribute([](pugi::xml_attribute attribute) { return hasLocalName(attribute.name(), "id"); })
                .value();
        if (!relations.worksheets.contains(id)) continue;
        if (std::string_view(sheet.attribute("state").as_string("visible")) == "visible")
            visibleIndexes.push_back(parts.size());
        appendUnescaped(schema.sheets.emplace_back(), sheet.attribute("name").value());
        parts.push_back(relations.worksheets[id]);
    }
    if (parts.empty())
        context.fail(Message::tr("This is a zip file, but not a workbook. Extract it, and open the table in it."));

    Workbook book{package,
                  {.text = {}, .ends = {0}},
                  readNumberStyles(package.readDocument(relations.byKind["styles"]).document_element()),
                  findChild(workbook.document_element(), "workbookPr").attribute("date1904").as_bool(),
                  context.options.isLegacy};
    if (package.hasPart(relations.byKind["sharedStrings"])) {
        Package::Part strings(package, relations.byKind["sharedStrings"], maxSharedStringsSize);
        context.progress.beginStage(Progress::Stage::Reading, strings.getSize());
        if (strings.getSize() > 0) book.strings = readSharedStrings(package, strings);
    }

    const std::size_t selected = context.options.sheet.empty()
                                     ? chooseVisibleSheet(context, book, parts, visibleIndexes, schema)
                                     : context.findSheetIndex(schema.sheets);
    schema.sheet = schema.sheets[selected];
    Package::Part sheet(package, parts[selected], maxSheetSize);
    context.progress.beginStage(Progress::Stage::Reading, sheet.getSize());
    convertSheet(context, book, sheet, schema);
    if (!schema.mergedRanges.empty()) fillMergedCells(schema.mergedRanges, context);
    if (schema.width > 0) return schema;
    throw ErrorListException(
        {.text =
             Message::tr("The sheet %1 is empty. Name another with read.sheet or --sheet; the workbook has these: %2.")
                 .arg(quote(schema.sheet))
                 .arg(formatList(schema.sheets)),
         .file = context.path.string(),
         .cause = Error::Cause::Sheet,
         .choices = schema.sheets});
}

bool isWorkbookSource(const SourceProbe& probe) {
    if (probe.firstBytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw ErrorListException(
            {Message::tr(
                 "This is an old .xls workbook, or one that is locked with a password. Open it in a spreadsheet "
                 "and save it as .xlsx or CSV, without a password."),
             probe.path.string()});
    }
    return probe.firstBytes.starts_with("PK\3\4");
}

}  // namespace

TableReader createWorkbookReader() {
    return {.extensions = {".xlsx", ".xlsm", ".xls", ".ods"}, .accepts = isWorkbookSource, .read = readWorkbook};
}

}  // namespace rowgate
