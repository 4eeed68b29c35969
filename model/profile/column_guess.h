#pragma once

#include "model/profile/profile.h"

namespace rowgate {

struct ColumnGuess {
    std::size_t position;
    std::string name;
    bool byPosition;  // Its header is blank or repeated.

    /// Empty for plain text; several if the format is ambiguous.
    std::vector<CellFormat> formats{};
    std::string example{};  // A cell that `formats` parse differently.

    [[nodiscard]] bool isAmbiguous() const { return formats.size() > 1; }

    /// An ambiguous column stays text, so that no value is misread.
    [[nodiscard]] CellFormat getFormat() const { return formats.size() == 1 ? formats.front() : CellFormat(); }

    /// `example` parsed with `format`, such as "3 April 2026" or "1.25". Requires `isAmbiguous`.
    [[nodiscard]] std::string formatExample(const CellFormat& format) const;
    [[nodiscard]] Message getQuestion() const;
};

/// Uses a sample spread across `table`. Identifiers that consist of digits, such as postcodes, are text.
std::vector<ColumnGuess> guessColumns(const Table& table, Progress& progress);

/// Like `guessColumns`, but uses only the syntax of the cells: it ignores column names and placeholder words.
std::vector<ColumnGuess> guessColumnsBySyntax(const Table& table, Progress& progress);

struct TableSurvey {
    std::vector<ColumnGuess> guesses;
    TableProfile profile;  // One column per guess.
};

/// Guesses from a sample, profiles all of `table`, then revises the guesses with values that the sample missed.
TableSurvey surveyTable(const Table& table, Progress& progress);

}  // namespace rowgate
