#include "model/source/header_search.h"

#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <set>

#include "model/base/text.h"
#include "model/value/number_format.h"

namespace rowgate {
namespace {

// The earlier separator wins a tie: commas are the most likely to be cell content.
constexpr std::string_view separators = "\t;|,";
constexpr std::size_t headerSampleSize = std::size_t{64} << 10U;
constexpr std::size_t maxHeaderIndex = 100;
constexpr std::size_t maxScoredRows = 200;

/// The score of a candidate separator and header row, compared lexicographically.
struct HeaderScore {
    std::size_t namedColumns = 0;
    double fit = 0;
    auto operator<=>(const HeaderScore&) const = default;
};

/// The cell count without trailing blank cells.
std::size_t getFilledWidth(const Records& records, const Record& record) {
    std::size_t cells = record.cellCount;
    while (cells > 0 && records.isBlank(record, cells - 1)) --cells;
    return cells;
}

/// The indices of the first `maxScoredRows` non-blank records.
std::vector<std::size_t> findFilledRecords(const Records& records) {
    std::vector<std::size_t> filled;
    for (std::size_t index = 0; index < records.size() && filled.size() < maxScoredRows; ++index) {
        if (!records.isBlank(records[index])) filled.push_back(index);
    }
    return filled;
}

/// The most common cell count among records with more than one cell.
std::size_t getModalWidth(const Records& records, const std::vector<std::size_t>& filled) {
    std::map<std::size_t, std::size_t> counts{{1, 0}};
    for (const std::size_t index : filled) {
        if (records[index].cellCount > 1) ++counts[records[index].cellCount];
    }
    return std::ranges::max_element(counts.rbegin(), counts.rend(), {},
                                    &std::pair<const std::size_t, std::size_t>::second)
        ->first;
}

/// Whether the record at `index` is a sentence that separators split into more cells than the header below it has.
bool isWideTitle(const Records& records, std::size_t index, std::size_t modalWidth) {
    if (records[index].cellCount <= modalWidth || modalWidth < 2) return false;
    std::size_t next = index + 1;
    while (next < records.size() && records.isBlank(records[next])) ++next;
    if (next + 1 >= records.size() || records[next].cellCount != modalWidth ||
        records[next + 1].cellCount != modalWidth)
        return false;
    return countFilledCells(records, records[next]) == modalWidth &&
           std::ranges::none_of(records.getCells(records[next]), isValueLike) &&
           std::ranges::any_of(records.getCells(records[next + 1]), isValueLike);
}

/// The first record that is too wide to be a title.
std::size_t findFirstWideRecord(const Records& records, const std::vector<std::size_t>& filled) {
    const std::size_t modalWidth = getModalWidth(records, filled);
    std::size_t maxWidth = 0;
    for (const std::size_t index : filled) {
        if (records[index].cellCount == modalWidth)
            maxWidth = std::max(maxWidth, getFilledWidth(records, records[index]));
    }
    for (const std::size_t index : filled) {
        const std::size_t width = getFilledWidth(records, records[index]);
        const bool precedesBlank = index + 1 < records.size() && records.isBlank(records[index + 1]);
        const bool isTitle = countFilledCells(records, records[index]) == 1
                                 ? maxWidth >= 3 || width < maxWidth
                                 : width <= maxWidth / 2 || (precedesBlank && width < maxWidth);
        if (!isTitle && !isWideTitle(records, index, modalWidth) && index < maxHeaderIndex) return index;
    }
    return filled.empty() ? 0 : filled.front();
}

/// The fraction of rows from `header` on that agree in width, minus penalties if that row is unlike a header.
double computeFit(const Records& records, const std::vector<std::size_t>& filled, std::size_t header) {
    const std::vector<std::string> names = records.getCells(records[header]);
    const auto ratio = [](auto part, std::size_t total) {
        return static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(total, 1));
    };
    if (records.getDialect().delimiter == Dialect::none) {
        const bool quoted = records.getLine(records[header]).starts_with(records.getDialect().quote);
        const bool total = quoted ? records[header].brokenCell == Record::noBrokenCell
                                  : names[0].find_first_of(separators) == std::string::npos;
        return total ? 0.75 : 0;
    }
    if (names.size() == 1) return 0;
    const std::size_t modalWidth = getModalWidth(records, filled);
    const auto titleCount = static_cast<std::size_t>(std::ranges::lower_bound(filled, header) - filled.begin());
    const auto matchCount = static_cast<std::size_t>(std::ranges::count_if(filled, [&](std::size_t index) {
        return index >= header && records[index].brokenCell == Record::noBrokenCell &&
               (records[index].cellCount == modalWidth || records[index].cellCount == names.size());
    }));
    const auto numberCount = std::ranges::count_if(
        names, [](const std::string& name) { return parsePlainNumber(trimWhitespace(name)).has_value(); });
    const auto unsplitCount = std::ranges::count_if(
        names, [](const std::string& name) { return name.find_first_of(separators) != std::string::npos; });
    const double fit = ratio(matchCount, filled.size() - titleCount) - 0.3 * ratio(numberCount, names.size()) -
                       0.4 * ratio(unsplitCount, names.size()) -
                       0.01 * static_cast<double>(std::min<std::size_t>(titleCount, 5));
    return std::max(matchCount > 1 || titleCount == 0 ? fit : fit / 2, 0.01);
}

HeaderScore scoreHeader(HeaderSample& sample, const ReadOptions& options,
                        const std::vector<std::vector<std::string>>& expectedKeys) {
    const Records& records = sample.block.getRecords();
    const std::vector<std::size_t> filled = findFilledRecords(records);
    if (filled.empty()) return {};
    const bool isExplicit = options.headerRow.has_value();
    sample.headerIndex = !isExplicit               ? findFirstWideRecord(records, filled)
                         : *options.headerRow == 0 ? filled.front()
                                                   : 0;
    HeaderScore score;
    const std::size_t searchLimit =
        options.headerRow == 0U ? 0 : std::min(isExplicit ? 1 : maxHeaderIndex, records.size());
    for (std::size_t index = 0; index < searchLimit && score.namedColumns < expectedKeys.size(); ++index) {
        if (records[index].cellCount > maxColumns || records.isBlank(records[index])) continue;
        const std::size_t nameCount =
            countExpectedNames(getHeaderNames(records, index, options.headerRows), expectedKeys);
        if (nameCount > score.namedColumns) {
            score.namedColumns = nameCount;
            sample.headerIndex = index;
        }
    }
    score.fit = computeFit(records, filled, sample.headerIndex);
    return score;
}

/// Reads the header and some rows, from `start` or from `options.headerRow` if it is set.
Block readHeaderSample(const Source& source, const ReadOptions& options, const Dialect& dialect, RecordOffset start) {
    Block block;
    const RowNumber requested = options.headerRow.value_or(0);
    while (start.row < requested && start.offset < source.getSize()) {
        block.read(source, dialect, start, source.getSize(), headerSampleSize);
        start = block.getOffset(std::min<std::size_t>(requested - start.row, block.getRecords().size()));
    }
    for (std::size_t size = headerSampleSize;; size *= 8) {
        const RecordOffset end = block.read(source, dialect, start, source.getSize(), size);
        if (end.offset == source.getSize() || block.getRecords().size() >= 20 || size >= headerSampleSize * 64) break;
    }
    source.checkEncoding(block.getRecords().getText(), start.offset);
    return block;
}

std::size_t countMalformedRecords(const HeaderSample& sample) {
    const Records& records = sample.block.getRecords();
    std::size_t count = 0;
    for (std::size_t index = sample.headerIndex; index < records.size(); ++index)
        count += records[index].brokenCell != Record::noBrokenCell ||
                         records[index].cellCount != records[sample.headerIndex].cellCount
                     ? 1
                     : 0;
    return count;
}

/// `sample`, read again with backslash escapes if that leaves fewer rows malformed.
HeaderSample detectBackslashEscapes(const Source& source, const ReadOptions& options, RecordOffset start,
                                    HeaderSample sample) {
    Dialect dialect = sample.block.getRecords().getDialect();
    if (options.backslashEscapes || !dialect.allowsPaddedQuotes ||
        !sample.block.getRecords().getText().contains(std::string{'\\', dialect.quote}))
        return sample;
    dialect.hasBackslashEscapes = true;
    HeaderSample escaped{readHeaderSample(source, options, dialect, start), sample.headerIndex};
    const bool isBetter = escaped.block.getRecords().size() > sample.headerIndex &&
                          countMalformedRecords(escaped) < countMalformedRecords(sample);
    return isBetter ? std::move(escaped) : std::move(sample);
}

}  // namespace

std::size_t countExpectedNames(const std::vector<std::string>& names,
                               const std::vector<std::vector<std::string>>& expectedKeys) {
    std::set<std::string> keys;
    for (const std::string& name : names) keys.insert(toNameKey(name));
    return static_cast<std::size_t>(std::ranges::count_if(expectedKeys, [&](const std::vector<std::string>& aliases) {
        return std::ranges::any_of(aliases, [&](const std::string& key) { return keys.contains(key); });
    }));
}

std::vector<std::vector<std::string>> getExpectedKeys(const ReadOptions& options) {
    std::vector<std::vector<std::string>> keys = options.expectedNames;
    for (auto& aliases : keys) std::ranges::transform(aliases, aliases.begin(), toNameKey);
    return keys;
}

bool isValueLike(const std::string& cell) {
    const std::string_view text = trimWhitespace(cell);
    const bool isNumeric = std::ranges::any_of(text, isDigit) && !text.ends_with('.') &&
                           text.find_first_not_of("0123456789.,+-/:T ") == std::string_view::npos &&
                           !text.starts_with('T');
    static const RE2 other(
        R"((?i)true|false|\p{Sc} ?-?[\d.,]*\d|-?\d[\d.,]* ?\p{Sc}|\d{1,2}[- ][a-z]{3,9}[- ]\d{2,4})");
    return isNumeric || RE2::FullMatch({text.data(), text.size()}, other) ||
           (text.find('@', 1) < text.rfind('.') && text.contains('.') && !text.contains(' '));
}

std::size_t countFilledCells(const Records& records, const Record& record) {
    std::size_t filled = 0;
    for (std::size_t cell = 0; cell < record.cellCount; ++cell) filled += records.isBlank(record, cell) ? 0 : 1;
    return filled;
}

std::vector<std::string> getHeaderNames(const Records& records, std::size_t first, std::size_t count) {
    const std::size_t last = std::min(first + count, records.size()) - 1;
    std::vector<std::string> names = records.getCells(records[last]);
    for (std::size_t level = last; level-- > first;) {
        const std::vector<std::string> upper = records.getCells(records[level]);
        names.resize(std::max(names.size(), upper.size()));
        std::string group;
        for (std::size_t position = 0; position < names.size(); ++position) {
            const std::string upperName(position < upper.size() ? trimWhitespace(upper[position]) : "");
            // A vertically merged header cell appears in both rows.
            const bool isMerged = records.getDialect().isSpooled && upperName == trimWhitespace(names[position]);
            const std::string lowerName(isMerged ? "" : trimWhitespace(names[position]));
            if (!upperName.empty() || lowerName.empty()) group = upperName;
            names[position] = group.empty() || lowerName.empty() ? group + lowerName : join({group, lowerName}, " ");
            if (lowerName.empty()) group.clear();
        }
    }
    return names;
}

HeaderSample findHeader(const Source& source, const ReadOptions& options, RecordOffset start) {
    const std::vector<std::vector<std::string>> expectedKeys = getExpectedKeys(options);

    const std::string candidates =
        options.delimiter ? std::string(1, *options.delimiter) : Dialect::none + std::string(separators);
    const bool isLenient = !source.getSchema() && !options.isLegacy && options.quote != Dialect::none;
    std::optional<HeaderScore> best;
    HeaderSample selected;
    for (const char delimiter : candidates) {
        if (best && delimiter == options.quote) continue;
        HeaderSample sample{
            readHeaderSample(source, options,
                             {.delimiter = delimiter,
                              .quote = options.quote.value_or('"'),
                              .isSpooled = source.getSchema().has_value(),
                              .allowsPaddedQuotes = isLenient,
                              .hasBackslashEscapes = isLenient && options.backslashEscapes.value_or(false)},
                             start)};
        const HeaderScore score = scoreHeader(sample, options, expectedKeys);
        // A separator must split the header. Without one, the table has a single column.
        const bool isSplit =
            sample.block.getRecords().size() > 0 && sample.block.getRecords()[sample.headerIndex].cellCount > 1;
        if (!best || (isSplit && score > *best)) {
            best = score;
            selected = std::move(sample);
        }
    }
    return detectBackslashEscapes(source, options, start, std::move(selected));
}

}  // namespace rowgate
