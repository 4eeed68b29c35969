#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include "model/base/parallel.h"
#include "model/base/text.h"
#include "model/discovery/relation_findings.h"
#include "model/expr/tokens.h"

namespace rowgate {
namespace {

using OperandValues = std::span<const double>;

struct FormulaForm {
    std::string_view pattern;  // `%1` to `%3` are the operands. Empty for a sum of any number of them.
    std::size_t operandCount;
    bool isCommutative;  // In its first two operands.
    double (*compute)(OperandValues);
};

/// Differences and most quotients are found as the sum or product that they invert.
constexpr std::array<FormulaForm, 11> formulaForms{{
    {"", 2, true, [](OperandValues values) { return std::ranges::fold_left(values, 0.0, std::plus()); }},
    {"%1 * %2", 2, true, [](OperandValues values) { return values[0] * values[1]; }},
    {"%1 * %2 / 100", 2, true, [](OperandValues values) { return values[0] * values[1] / 100; }},
    {"%1 * (1 + %2)", 2, false, [](OperandValues values) { return values[0] * (1 + values[1]); }},
    {"%1 / %2", 2, false, [](OperandValues values) { return values[0] / values[1]; }},
    {"100 * %1 / %2", 2, false, [](OperandValues values) { return 100 * values[0] / values[1]; }},
    {"%1 + %2 + %3", 3, true, [](OperandValues values) { return values[0] + values[1] + values[2]; }},
    {"%1 + %2 - %3", 3, true, [](OperandValues values) { return values[0] + values[1] - values[2]; }},
    {"%1 * %2 + %3", 3, true, [](OperandValues values) { return values[0] * values[1] + values[2]; }},
    {"%1 * %2 - %3", 3, true, [](OperandValues values) { return values[0] * values[1] - values[2]; }},
    {"%1 * %2 * (1 - %3)", 3, true, [](OperandValues values) { return values[0] * values[1] * (1 - values[2]); }},
}};

/// The relative error that computing in `double` may introduce.
constexpr double floatingPointSlack = 1e-14;

struct NumericColumn {
    static constexpr int maxScale = 6;

    NumericColumn(const EncodedTable& table, std::size_t tableColumn) : column(tableColumn) {
        const SampleColumn& sample = table.input.columns[column].sample;
        std::vector<double> valueByEntry(sample.values.size(), NAN);
        std::vector<int> scales;
        for (std::size_t entry = 0; entry < valueByEntry.size(); ++entry) {
            if (sample.values.state[entry] != State::Valid) continue;
            valueByEntry[entry] = sample.values.number[entry].toDouble();
            scales.push_back(sample.values.number[entry].getScale());
        }
        for (const std::uint32_t index : table.sampleIndexes) values.push_back(valueByEntry[sample.codes[index]]);
        // A quantile, so that one stray value does not set the precision.
        const auto quantile = scales.begin() + std::ssize(scales) * 4 / 5;
        std::ranges::nth_element(scales, quantile);
        scale = std::clamp(*quantile, 0, maxScale);
        unit = std::pow(10.0, -scale);
    }

    std::size_t column;
    std::vector<double> values;  // NaN where the cell is not valid.
    int scale;
    double unit;  // Of the last decimal place.
};

/// `target` and `operands` are indexes of numeric columns.
struct Formula {
    std::size_t formIndex;
    std::vector<std::size_t> operands;
    std::size_t target = 0;

    // Set by `verifyFormula`.
    Decimal tolerance{0};
    std::size_t checkedCount = 0;
    std::vector<std::uint32_t> failingRows{};

    [[nodiscard]] bool isQuotient() const { return formulaForms.at(formIndex).pattern.ends_with("/ %2"); }

    /// Lower is better: the failing share of the rows, then the simplest.
    [[nodiscard]] auto getRank() const {
        return std::tuple(static_cast<double>(failingRows.size()) / static_cast<double>(checkedCount), operands.size(),
                          formIndex, tolerance);
    }
};

/// Looks up each candidate's result among the cells of a few rows, so the search is quadratic in the numeric columns,
/// not cubic, and only the matches are verified on more rows.
class FormulaSearch {
public:
    FormulaSearch(const EncodedTable& table, Progress& progress) : table_(table), progress_(progress) {
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            if (isNumber(table.getType(column)) && table.columns[column].getValidCount() >= minEvidenceRowCount)
                columns.emplace_back(table, column);
        }
        // More probes find formulas that are trivial in most rows, but a wide table has too many candidates for that.
        const std::size_t maxProbeCount = columns.size() <= 40 ? 256 : 48;
        const std::size_t probeCount = std::min(maxProbeCount, table.getRowCount());
        for (std::size_t index = 0; index < probeCount; ++index) {
            // Steps by a prime, so that consecutive probes are far apart.
            Probe& probe = probes_.emplace_back(index * 15'485'863 % probeCount * table.getRowCount() / probeCount);
            for (std::size_t column = 0; column < columns.size(); ++column) {
                const double value = columns[column].values[probe.row];
                if (!std::isnan(value) &&
                    table.columns[columns[column].column].getDistinctCount() >= minTargetValueCount)
                    probe.targets.emplace_back(value, column);
            }
            std::ranges::sort(probe.targets);
        }
    }

    /// The best formula of each target, best first.
    [[nodiscard]] std::vector<Formula> searchFormulas() const {
        std::vector<BestFormulas> byFirstOperand(columns.size());
        parallelFor(columns.size(), [&](std::size_t first) {
            progress_.advance();
            searchForms(first, byFirstOperand[first]);
            searchAdjacentSums(first, byFirstOperand[first]);
        });
        BestFormulas best;
        for (BestFormulas& formulas : byFirstOperand) {
            for (auto& [target, formula] : formulas) keepIfBest(best, std::move(formula));
        }
        std::vector<Formula> formulas(std::from_range, best | std::views::values | std::views::as_rvalue);
        // A rounded quotient hides errors that the product which it inverts reveals.
        std::ranges::stable_sort(
            formulas, {}, [](const Formula& formula) { return std::pair(formula.isQuotient(), formula.getRank()); });
        return formulas;
    }

    std::vector<NumericColumn> columns;

private:
    using BestFormulas = std::map<std::size_t, Formula>;  // By target.
    struct Probe {
        std::size_t row;
        std::vector<std::pair<double, std::size_t>> targets{};  // Sorted cell values, each with its column.
    };

    static constexpr std::size_t minEvidenceRowCount = 10;
    static constexpr std::size_t minTargetValueCount = 5;
    static constexpr std::size_t maxOperandCount = 32;

    static void keepIfBest(BestFormulas& best, Formula formula) {
        const auto existing = best.find(formula.target);
        if (existing == best.end() || formula.getRank() < existing->second.getRank())
            best.insert_or_assign(formula.target, std::move(formula));
    }

    void searchForms(std::size_t first, BestFormulas& best) const {
        constexpr std::size_t maxColumnCountForTriples = 24;
        const std::size_t thirdCount = columns.size() <= maxColumnCountForTriples ? columns.size() : 0;
        for (std::size_t formIndex = 0; formIndex < formulaForms.size(); ++formIndex) {
            const FormulaForm& form = formulaForms.at(formIndex);
            for (std::size_t second = form.isCommutative ? first : 0; second < columns.size(); ++second) {
                if (second != first && form.operandCount == 2) findTargets({formIndex, {first, second}}, best);
                for (std::size_t third = 0; form.operandCount == 3 && third < thirdCount; ++third) {
                    if (second != first && third != first && third != second)
                        findTargets({formIndex, {first, second, third}}, best);
                }
            }
        }
    }

    /// Sums of consecutive numeric columns, like twelve months and their total.
    void searchAdjacentSums(std::size_t first, BestFormulas& best) const {
        Formula formula{0, {first, first + 1}};
        while (formula.operands.back() + 1 < columns.size() && formula.operands.size() < maxOperandCount) {
            formula.operands.push_back(formula.operands.back() + 1);
            findTargets(formula, best);
        }
    }

    /// NaN if an operand is not valid, and infinite or NaN after a division by zero.
    [[nodiscard]] double computeResult(const Formula& formula, std::size_t row) const {
        std::array<double, maxOperandCount> values;  // NOLINT(cppcoreguidelines-pro-type-member-init)
        for (std::size_t index = 0; index < formula.operands.size(); ++index)
            values.at(index) = columns[formula.operands[index]].values[row];
        return formulaForms.at(formula.formIndex).compute(std::span(values).first(formula.operands.size()));
    }

    /// A result within `unit` of 0 or of an operand is no evidence, as it follows from adding 0 or multiplying by 1.
    [[nodiscard]] bool isTrivialResult(const Formula& formula, std::size_t row, double result, double unit) const {
        return std::abs(result) <= unit || std::ranges::any_of(formula.operands, [&](std::size_t operand) {
                   return std::abs(result - columns[operand].values[row]) <= unit;
               });
    }

    void findTargets(const Formula& formula, BestFormulas& best) const {
        constexpr std::size_t maxTrialCount = 8;
        constexpr std::ptrdiff_t minMatchCount = 4;
        std::vector<std::size_t> matches;
        std::size_t trialCount = 0;
        for (const Probe& probe : probes_) {
            const double result = computeResult(formula, probe.row);
            if (!std::isfinite(result) || isTrivialResult(formula, probe.row, result, 0)) continue;
            auto target = std::ranges::lower_bound(probe.targets, std::pair(result - 1, std::size_t{0}));
            for (; target != probe.targets.end() && target->first < result + 1; ++target) {
                if (std::abs(target->first - result) < 0.999 * columns[target->second].unit)
                    matches.push_back(target->second);
            }
            ++trialCount;
            if (trialCount == maxTrialCount || (trialCount > maxTrialCount - minMatchCount && matches.empty())) break;
        }
        std::ranges::sort(matches);
        for (const auto run : matches | std::views::chunk_by(std::equal_to())) {
            if (std::ssize(run) < minMatchCount || std::ranges::contains(formula.operands, run.front())) continue;
            Formula candidate{formula.formIndex, formula.operands, run.front()};
            if (verifyFormula(candidate)) keepIfBest(best, std::move(candidate));
        }
    }

    /// Whether the formula holds in three quarters of the rows, both of all rows and of those with a non-trivial
    /// result.
    bool verifyFormula(Formula& formula) const {
        constexpr std::size_t slack = 10;
        const NumericColumn& target = columns[formula.target];
        std::vector<std::pair<std::uint32_t, double>> residuals;  // Non-zero ones, in units of the last decimal place.
        std::size_t evidenceCount = 0;
        std::size_t mismatchCount = 0;
        // Steps by a prime, so that the early exit sees rows from the entire table.
        const std::uint64_t rowCount = table_.getRowCount();
        for (std::uint64_t step = 0; step < rowCount; ++step) {
            const auto row = static_cast<std::uint32_t>(step * 15'485'863 % rowCount);
            const double result = computeResult(formula, row);
            if (!std::isfinite(result) || std::isnan(target.values[row])) continue;
            ++formula.checkedCount;
            const double residual =
                (std::abs(result - target.values[row]) - floatingPointSlack * std::abs(result)) / target.unit;
            if (residual > 1e-7) residuals.emplace_back(row, residual);
            if (residual > 0.999) {
                if (++mismatchCount > evidenceCount / 3 + slack) return false;
            } else if (!isTrivialResult(formula, row, result, target.unit)) {
                ++evidenceCount;
            }
        }
        const double threshold = chooseTolerance(formula, residuals);
        for (const auto& [row, residual] : residuals) {
            if (residual > threshold) formula.failingRows.push_back(row);
        }
        return evidenceCount >= minEvidenceRowCount && formula.failingRows.size() * 3 <= evidenceCount &&
               std::ranges::none_of(formula.operands,
                                    [&](std::size_t operand) { return failsWhenVaried(formula, operand); });
    }

    /// Whether the formula only holds for the most common value of `operand`, such as a quantity of 1.
    [[nodiscard]] bool failsWhenVaried(const Formula& formula, std::size_t operand) const {
        const RowGrouping& values = table_.columns[columns[operand].column];
        const std::size_t modeCount = values.getModeCount();
        const auto failingCount = static_cast<std::size_t>(std::ranges::count_if(
            formula.failingRows, [&](std::uint32_t row) { return values.counts[values.codes[row]] < modeCount; }));
        return modeCount * 2 > values.getValidCount() && failingCount >= 3 &&
               failingCount * 2 > values.getValidCount() - modeCount;
    }

    /// Sets the smallest tolerance that explains the small residuals: none, rounding or truncation. Returns it in units
    /// of the last decimal place.
    double chooseTolerance(Formula& formula, std::span<const std::pair<std::uint32_t, double>> residuals) const {
        const int scale = columns[formula.target].scale;
        const auto countResiduals = [&](double above, double below) {
            return std::ranges::count_if(residuals | std::views::values,
                                         [&](double residual) { return residual > above && residual < below; });
        };
        // At the maximum scale, the column probably holds unrounded floating-point results.
        if (scale == NumericColumn::maxScale || countResiduals(0.500001, 0.999) * 5 > std::ssize(residuals)) {
            formula.tolerance = Decimal(1, scale);
            return 1.000001;
        }
        const bool isDivision = formulaForms.at(formula.formIndex).pattern.contains('/');
        if (!isDivision && countResiduals(0, 0.500001) == 0) return 0;
        formula.tolerance = Decimal(5, scale + 1);
        return 0.500001;
    }

    const EncodedTable& table_;
    Progress& progress_;
    std::vector<Probe> probes_;
};

/// `columns` has the target, then the operands.
Finding createFormulaFinding(const EncodedTable& table, const Formula& formula, std::span<const std::size_t> columns) {
    const std::string_view pattern = formulaForms.at(formula.formIndex).pattern;
    std::vector<std::string> names;
    std::vector<std::string> conditions;
    for (const std::size_t column : columns) {
        names.push_back(quoteColumnName(table.getName(column)));
        conditions.push_back(join({names.back(), "IS NOT NULL"}, " "));
    }
    if (formula.isQuotient()) conditions.push_back(names.back() + " <> 0");
    const std::vector<std::string> operands(names.begin() + 1, names.end());
    std::string result = pattern.empty() ? join(operands, " + ") : "";
    Message::appendFormatted(result, pattern, std::vector<std::string_view>(std::from_range, operands));
    const std::string equation = names.front() + " = " + result;
    const bool isExact = formula.tolerance.isZero();
    const std::string expression =
        isExact ? equation : "ABS(" + names.front() + " - (" + result + ")) <= " + formula.tolerance.toString();
    const Message sentence = isExact ? Message::tr("%1 holds in %2 of the rows.")
                                     : Message::tr("%1 holds, apart from rounding, in %2 of the rows.");
    Finding finding{.kind = "arithmetic",
                    .columns = table.getSchemaIndexes(columns),
                    .sentence = sentence.arg(equation).arg(
                        formatPercent(formula.checkedCount - formula.failingRows.size(), formula.checkedCount)),
                    .test = createTestNode(
                        "condition", {},
                        {{"expression", expression}, {"where", join(conditions, " AND ")}, {"allow_no_rows", "true"}}),
                    .confidence = std::max(0.6, 0.95 - 2 * std::get<0>(formula.getRank()))};
    if (table.input.sample.isComplete()) {
        finding.rows.emplace();
        for (const std::uint32_t row : formula.failingRows) finding.rows->add(table.getRowNumber(row));
    }
    return finding;
}

}  // namespace

std::vector<Finding> detectArithmetic(const EncodedTable& table, Progress& progress) {
    constexpr std::size_t maxFindingCount = 100;
    const FormulaSearch search(table, progress);
    std::vector<Finding> findings;
    std::vector<std::vector<std::size_t>> reported;
    for (const Formula& formula : search.searchFormulas()) {
        std::vector<std::size_t> columns{search.columns[formula.target].column};
        for (const std::size_t operand : formula.operands) columns.push_back(search.columns[operand].column);
        // A rearrangement or a consequence of a reported formula shares two columns, one of which is a target.
        const auto isRestatement = [&](const std::vector<std::size_t>& other) {
            const auto isShared = [&](std::size_t column) { return std::ranges::contains(other, column); };
            return isShared(columns.front()) && std::ranges::count_if(columns, isShared) >= 2;
        };
        if (findings.size() == maxFindingCount || std::ranges::any_of(reported, isRestatement)) continue;
        findings.push_back(createFormulaFinding(table, formula, columns));
        reported.push_back(std::move(columns));
    }
    return findings;
}

}  // namespace rowgate
