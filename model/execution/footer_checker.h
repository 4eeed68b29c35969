#pragma once

#include <array>
#include <optional>
#include <vector>

#include "model/execution/binding.h"
#include "model/execution/exact_sum.h"
#include "model/expr/evaluator.h"
#include "model/source/table.h"

namespace rowgate {

struct FooterStatistics {
    /// An exact sum, split by scale so that addition is one instruction and order-independent.
    struct Sum {
        std::size_t column;
        std::array<Int128, 19> unitsByScale{};
        ExactSum remainder{};  // Values whose magnitude or scale is too large for `unitsByScale`.
        std::uint64_t nonzeroCount = 0;

        [[nodiscard]] std::optional<Decimal> getTotal() const;
    };

    std::vector<Sum> sums;  // One per numeric column.
    Row lastRow;

    FooterStatistics() = default;
    FooterStatistics(const Suite& suite, const Binding& binding);

    void addBatch(const Batch& batch, ColumnProvider& columns, const Layout& layout);
    /// `sign` is -1 to subtract previously added rows.
    void merge(const FooterStatistics& other, int sign);
};

/// Detects a total row checked as data and data skipped as a footer, and verifies the sums of a total row.
class FooterChecker {
public:
    FooterChecker(const Suite& suite, const Table& table, const Binding& binding, const FooterStatistics& statistics)
        : suite_(suite), table_(table), binding_(binding), sums_(statistics.sums), lastRow_(statistics.lastRow) {}

    /// The last row, if it was checked as data but looks like a total.
    [[nodiscard]] std::optional<RowNumber> findSuspectedTotal(std::uint64_t rowCount) const;
    [[nodiscard]] std::vector<Notice> getNotices(std::uint64_t rowCount) const;

private:
    using Sum = FooterStatistics::Sum;

    [[nodiscard]] Scalar getValue(const Row& row, std::size_t column) const;
    /// The name of a column in which `row` has the sum of the rows above, or an empty string.
    [[nodiscard]] std::string findSummedColumn(const Row& row, bool isInSums) const;
    [[nodiscard]] bool looksLikeData(const Row& row) const;
    /// For a malformed total row, whose cells may be shifted.
    [[nodiscard]] bool hasSumInAnyCell(const Row& row) const;
    void verifyTotal(const Row& total, std::vector<Notice>& notices) const;

    const Suite& suite_;
    const Table& table_;
    const Binding& binding_;
    std::span<const Sum> sums_;
    const Row& lastRow_;
};

}  // namespace rowgate
