#pragma once

#include "model/discovery/detectors.h"

// The parts of `detectColumnFindings`.

namespace rowgate {

/// Collects the findings of one column.
class ColumnInspector {
public:
    /// Takes a code of the column's sample.
    using CodePredicate = std::function<bool(std::size_t code)>;

    ColumnInspector(const DiscoveryColumn& inspected, const RowSample& sample) : column(inspected), sample_(sample) {}

    /// The codes of the sampled valid values that satisfy `predicate`, by descending count.
    [[nodiscard]] std::vector<std::size_t> findCodes(const CodePredicate& predicate) const;
    [[nodiscard]] std::uint64_t countCells(const std::vector<std::size_t>& codes) const;
    [[nodiscard]] std::string_view getText(std::size_t code) const { return column.sample.values.text[code]; }
    [[nodiscard]] std::vector<std::string> getTexts(const std::vector<std::size_t>& codes) const;
    [[nodiscard]] std::uint64_t getSampledRowCount() const { return sample_.rows.size(); }
    [[nodiscard]] bool isSampleComplete() const { return sample_.isComplete(); }

    /// The sampled rows that have one of `codes`.
    [[nodiscard]] RowSet findRows(const std::vector<std::size_t>& codes) const;

    [[nodiscard]] YamlNode createTest(std::string_view kind,
                                      const std::vector<std::pair<std::string, std::string>>& keys = {}) const;

    Finding& addFinding(std::string kind, Message sentence, YamlNode test, double confidence);

    const DiscoveryColumn& column;
    std::vector<Finding> findings;

private:
    const RowSample& sample_;
};

/// Placeholders and spreadsheet error values. Returns their codes.
std::vector<std::size_t> detectPlaceholders(ColumnInspector& inspector);

/// Known formats, units, patterns and letter case of a text column. `placeholderCodes` are exempt from these.
void detectShapes(ColumnInspector& inspector, const std::vector<std::size_t>& placeholderCodes);

}  // namespace rowgate
