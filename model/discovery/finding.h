#pragma once

#include "model/base/row_set.h"
#include "model/suite/edits.h"

namespace rowgate {

/// A probable defect of a table, or a rule that the table follows, with the suite change that accepts it.
struct Finding {
    static constexpr std::size_t maxExampleCount = 3;

    struct Example {
        RowNumber row = 0;
        std::string value{};
        std::string suggestedValue{};  // Empty if there is none.
    };

    std::string kind{};                  // A stable snake_case keyword, such as `placeholder`.
    std::vector<std::size_t> columns{};  // Schema column indexes, the blamed column first.
    Message sentence{};                  // What is wrong and the evidence, with a final period.

    /// The test that accepts the finding; may be blank.
    YamlNode test{};
    /// A schema change that accepts the finding, applied before `test` is added; may be null.
    Edit edit{};
    /// The estimated probability that the flagged rows are errors.
    double confidence = 0.5;
    /// Whether the evidence is statistical, in which case `test` only warns.
    bool isStatistical = true;
    /// Whether a suggested suite applies it. Otherwise `test` is written disabled and `edit` is not applied.
    bool isRecommended = true;
    /// Whether it concerns entire columns rather than rows, like an empty column.
    bool isTableLevel = false;
    /// Whether to discard it if no row fails `test`, rather than offer `test` as a rule.
    bool isSpeculative = false;

    /// The flagged rows. If a detector leaves it unset, `inspectTable` runs `test` to find them.
    std::optional<RowSet> rows{};
    /// Whether `rows` and `count` cover only the row sample.
    bool isSampled = false;
    /// If a detector leaves it empty, `inspectTable` takes it from `rows`.
    std::vector<Example> examples{};

    // Set by `inspectTable`.
    std::string id{};  // Depends only on `kind` and the column names, so it is stable across deliveries.
    std::vector<std::string> columnNames{};
    std::uint64_t count = 0;  // A detector may set it, to state that `rows` covers the entire table.
    double rank = 0;          // Higher is more important.

    [[nodiscard]] bool canBeAccepted() const { return !test.isBlank() || edit != nullptr; }

    /// Applies `edit` and adds `test`. Returns the location of the change.
    Origin addToSuite(YamlNode& root) const;

    /// Whether accepting it would add nothing to `suite`, which was loaded from `root`.
    [[nodiscard]] bool isCoveredBy(const Suite& suite, const YamlNode& root) const;

    /// "12 rows" or "12 rows of a sample"; empty if `isTableLevel`.
    [[nodiscard]] Message describeCount() const;
};

}  // namespace rowgate
