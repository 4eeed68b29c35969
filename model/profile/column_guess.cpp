#include "model/profile/column_guess.h"

#include <QDate>
#include <QLocale>
#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "model/base/text.h"
#include "model/profile/identifiers.h"
#include "model/profile/placeholders.h"
#include "model/value/format_inference.h"

namespace rowgate {
namespace {

using Texts = std::vector<std::string>;

/// A column's non-empty cells.
using CellsByType = std::map<SourceCellType, Texts>;

std::vector<CellsByType> sampleCells(const Table& table) {
    std::vector<CellsByType> samples(table.getLayout().getWidth());
    Vector cells;
    table.sampleBatches([&](const Batch& batch) {
        for (std::size_t position = 0; position < samples.size(); ++position) {
            batch.readColumn(position, true, cells);
            for (std::size_t row = 0; row < cells.size(); ++row) {
                if (cells.state[row] != State::Valid) continue;
                samples[position][cells.getSourceType(row)].emplace_back(cells.text[row]);
            }
        }
    });
    return samples;
}

/// The narrowest type that parses the largest number of `cells`.
Type inferType(SourceCellType stored, const Texts& cells) {
    if (stored == SourceCellType::Boolean) return Type::Boolean;
    const auto countReadable = [&](Type type) {
        return std::ranges::count_if(cells, [&](const std::string& cell) {
            return parseCellText(cell, {.type = type}, stored).state == State::Valid;
        });
    };
    return stored == SourceCellType::Number
               ? std::ranges::max({Type::Integer, Type::Decimal}, {}, countReadable)
               : std::ranges::max({Type::Date, Type::DateTime, Type::Time}, {}, countReadable);
}

/// Whether dates are mixed with five-digit numbers: spreadsheet serial dates, only some of which have a date style.
bool areSerialDays(CellsByType& cells) {
    return !cells[SourceCellType::DateTime].empty() &&
           inferType(SourceCellType::DateTime, cells[SourceCellType::DateTime]) == Type::Date &&
           std::ranges::all_of(cells[SourceCellType::Number], isSerialDate);
}

/// Typed cells need no format, so only text cells determine one.
std::vector<CellFormat> inferColumnFormats(CellsByType& cells) {
    const Texts& texts = cells[SourceCellType::Text];
    std::vector<CellFormat> formats = inferFormats(texts);
    const SourceCellType stored =
        std::ranges::max({SourceCellType::Number, SourceCellType::DateTime, SourceCellType::Boolean}, {},
                         [&](SourceCellType kind) { return cells[kind].size(); });
    if (const Texts& typed = cells[stored]; !typed.empty()) {
        const Type type = inferType(stored, typed);
        if (!formats.empty() && areComparable(formats.front().type, type)) {
            for (CellFormat& format : formats) format.type = std::max(format.type, type);
            if (formats.size() == 1 || texts.size() > typed.size()) return formats;
        }
        const auto words = static_cast<std::size_t>(std::ranges::count_if(texts, std::not_fn(isNullMarker)));
        const std::size_t totalCount = words + cells[SourceCellType::Number].size() +
                                       cells[SourceCellType::DateTime].size() + cells[SourceCellType::Boolean].size();
        if (typed.size() * 5 >= totalCount * 4) return {{.type = type, .nullValues = findNullMarkers(texts, type)}};
        if (words == 0 && areSerialDays(cells)) {
            CellFormat format = getSerialDateFormat();
            format.nullValues = findNullMarkers(texts, Type::Date);
            return {format};
        }
        if (words * 5 < totalCount * 4) formats.clear();
    }
    if (Texts words = findNullMarkers(texts, Type::Text); formats.empty() && !words.empty())
        return {{.nullValues = std::move(words)}};
    return formats;
}

/// Like `inferColumnFormats`, but a placeholder that a typed column uses by convention becomes a null value.
std::vector<CellFormat> inferFormatsWithPlaceholders(CellsByType& cells) {
    std::uint64_t cellCount = 0;
    for (const auto& [stored, texts] : cells) cellCount += texts.size();
    std::map<std::string, std::uint64_t> counts;
    for (const std::string& cell : cells[SourceCellType::Text]) {
        if (isPlaceholderText(cell) && !isNullMarker(cell)) ++counts[cell];
    }
    std::erase_if(counts, [&](const auto& entry) { return !isPlaceholderConvention(entry.second, cellCount); });
    if (counts.empty()) return inferColumnFormats(cells);
    CellsByType remaining = cells;
    std::erase_if(remaining[SourceCellType::Text], [&](const std::string& cell) { return counts.contains(cell); });
    std::vector<CellFormat> formats = inferColumnFormats(remaining);
    // Next to `yes` and `no`, `unknown` is a third category.
    if (formats.empty() || formats.front().type == Type::Text || formats.front().type == Type::Boolean)
        return inferColumnFormats(cells);
    for (CellFormat& format : formats) format.nullValues.append_range(counts | std::views::keys);
    return formats;
}

/// Whether a column that parses as `format` holds identifiers. A counter such as 1, 2, 3 remains an integer.
bool holdsIdentifiers(const std::string& name, const CellFormat& format, CellsByType& cells) {
    constexpr std::size_t minKeyWidth = 4;
    constexpr std::size_t minUnnamedWidth = 14;  // More than any usual quantity or Unix time in milliseconds.
    const IdentifierKind kind = getIdentifierKind(name);
    if (kind == IdentifierKind::Contact && format.type == Type::Integer) return true;
    if (!isNumber(format.type) || format.number != NumberFormat()) return false;
    if (kind == IdentifierKind::Code) return true;
    if (format.type != Type::Integer) return false;
    const Texts& texts = cells[SourceCellType::Text];
    // As in the house number `131a`.
    const auto suffixedCount = static_cast<std::size_t>(std::ranges::count_if(texts, [](const std::string& text) {
        return text.size() > 1 && isAsciiLetter(text.back()) && std::all_of(text.begin(), text.end() - 1, isDigit);
    }));
    if (kind == IdentifierKind::Key && suffixedCount >= 3 && suffixedCount * 50 > texts.size()) return true;
    if (texts.size() <= cells[SourceCellType::Number].size()) return false;
    std::map<std::size_t, std::size_t> widthCounts;
    for (const std::string& text : texts) ++widthCounts[text.size()];
    return std::ranges::any_of(widthCounts, [&](const auto& entry) {
        return entry.first >= (kind == IdentifierKind::Key ? minKeyWidth : minUnnamedWidth) &&
               entry.second * 100 >= texts.size() * 95;
    });
}

void guessFormatBySyntax(ColumnGuess& guess, CellsByType& cells) {
    guess.formats = inferColumnFormats(cells);
}

void guessFormat(ColumnGuess& guess, CellsByType& cells) {
    guess.formats = inferFormatsWithPlaceholders(cells);
    if (!guess.formats.empty() && holdsIdentifiers(guess.name, guess.formats.front(), cells)) {
        const Texts nullValues = guess.formats.front().nullValues;
        guess.formats.clear();
        if (!nullValues.empty()) guess.formats.push_back({.nullValues = nullValues});
    }
    if (!guess.isAmbiguous()) return;
    const auto ambiguousCell = std::ranges::find_if(cells[SourceCellType::Text], [&](const std::string& cell) {
        const Scalar first = parseCellText(cell, guess.formats[0]);
        const Scalar second = parseCellText(cell, guess.formats[1]);
        return first.state == State::Valid && second.state == State::Valid && first.number != second.number;
    });
    if (ambiguousCell != cells[SourceCellType::Text].end()) guess.example = *ambiguousCell;
}

/// One guess per position, each with a unique name.
std::vector<ColumnGuess> guessFromSamples(const Layout& layout, std::vector<CellsByType>& samples, Progress& progress,
                                          void (*guessColumnFormat)(ColumnGuess&, CellsByType&) = guessFormat) {
    std::map<std::string, std::size_t> nameCounts;
    for (std::size_t position = 0; position < layout.getWidth(); ++position)
        ++nameCounts[toNameKey(layout.getName(position))];
    std::set<std::string> usedNames;
    std::vector<ColumnGuess> guesses;
    for (std::size_t position = 0; position < layout.getWidth(); ++position) {
        if (!layout.isNamed(position) && samples[position].empty()) continue;
        const std::string header = layout.getName(position);
        ColumnGuess guess{position, header, !layout.isNamed(position) || nameCounts[toNameKey(header)] > 1};
        for (std::size_t suffix = 2; !usedNames.insert(toNameKey(guess.name)).second ||
                                     (guess.name != header && nameCounts.contains(toNameKey(guess.name)));
             ++suffix) {
            guess.name = join({header, std::to_string(suffix)}, "_");
        }
        guesses.push_back(std::move(guess));
    }
    parallelFor(guesses.size(), [&](std::size_t index) {
        progress.advance();
        guessColumnFormat(guesses[index], samples[guesses[index].position]);
    });
    return guesses;
}

/// Adds some `values` of the whole column to `cells`: too few to dominate the sample, enough to resolve a format.
void extendSample(CellsByType& cells, const std::vector<CountedValue>& values) {
    std::size_t maxCount = 0;
    for (const auto& [stored, texts] : cells) maxCount += texts.size() / 10;
    const std::size_t step = values.size() / (maxCount + 1) + 1;
    for (std::size_t index = 0; index < values.size(); index += step)
        cells[values[index].stored].push_back(values[index].text);
}

}  // namespace

std::string ColumnGuess::formatExample(const CellFormat& format) const {
    const Decimal value = parseCellText(example, format).number;
    if (!hasDate(format.type)) return value.normalize().toString();
    const CivilDateTime day = toCivil(value);
    return QLocale::c().toString(QDate(day.year, day.month, day.day), "d MMMM yyyy").toStdString();
}

Message ColumnGuess::getQuestion() const {
    return Message::tr("In %1, is %2 %3 or %4? The format is ambiguous, so the column is text until you choose one.")
        .arg(quote(name))
        .arg(quote(example))
        .arg(formatExample(formats[0]))
        .arg(formatExample(formats[1]));
}

std::vector<ColumnGuess> guessColumns(const Table& table, Progress& progress) {
    std::vector<CellsByType> samples = sampleCells(table);
    return guessFromSamples(table.getLayout(), samples, progress);
}

std::vector<ColumnGuess> guessColumnsBySyntax(const Table& table, Progress& progress) {
    std::vector<CellsByType> samples = sampleCells(table);
    return guessFromSamples(table.getLayout(), samples, progress, guessFormatBySyntax);
}

TableSurvey surveyTable(const Table& table, Progress& progress) {
    std::vector<CellsByType> samples = sampleCells(table);
    TableSurvey survey{guessFromSamples(table.getLayout(), samples, progress), {}};
    std::vector<ColumnReadSpec> specs;
    for (const ColumnGuess& guess : survey.guesses) specs.push_back({guess.position, guess.getFormat()});
    survey.profile = profileTable(table, specs, progress);

    specs.clear();
    std::vector<std::size_t> changed;
    for (std::size_t index = 0; index < survey.guesses.size(); ++index) {
        ColumnGuess guess = survey.guesses[index];
        const ColumnProfile& column = survey.profile.columns[index];
        CellsByType& cells = samples[guess.position];
        const bool isUnsampled = std::ranges::all_of(cells, [](const auto& kind) { return kind.second.empty(); });
        if (isUnsampled) {
            for (const CountedValue& value : column.values) cells[value.stored].push_back(value.text);
        } else if (guess.isAmbiguous() || column.unreadable > 0) {
            extendSample(cells, guess.isAmbiguous() ? column.values : column.unreadableValues);
        } else {
            continue;
        }
        guessFormat(guess, cells);
        const CellFormat previous = survey.guesses[index].getFormat();
        // A few cells of another type are data errors.
        const bool isRetyped = previous.type != Type::Text && guess.getFormat().type != previous.type;
        if (guess.formats.empty() || (isRetyped && (guess.isAmbiguous() || column.unreadable * 100 <= column.valid)))
            continue;
        survey.guesses[index] = guess;
        if (getFormatOptions(guess.getFormat()) == getFormatOptions(previous)) continue;
        specs.push_back({guess.position, guess.getFormat()});
        changed.push_back(index);
    }
    if (changed.empty()) return survey;
    TableProfile updated = profileTable(table, specs, progress);
    for (std::size_t changedIndex = 0; changedIndex < changed.size(); ++changedIndex)
        survey.profile.columns[changed[changedIndex]] = std::move(updated.columns[changedIndex]);
    return survey;
}

}  // namespace rowgate
