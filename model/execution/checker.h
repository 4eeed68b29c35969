#pragma once

#include "model/execution/measurement.h"
#include "model/expr/evaluator.h"

namespace rowgate {

struct CheckContext {
    const Suite& suite;
    const LookupTable::List& lookups;
    Progress& progress;
    std::size_t keyBudgetBytes;  // Per key store.
};

/// Applies one test to successive batches. Owned by one worker.
class Checker {
public:
    /// Returns null if `test` needs no scan.
    static std::unique_ptr<Checker> create(const CheckContext& context, const Test& test);
    /// Merges the per-worker results of one test.
    static TestMeasure merge(std::span<Checker* const> checkers);

    Checker(const CheckContext& checkContext, const Test& checkedTest);
    virtual ~Checker() = default;

    void checkBatch(ColumnProvider& columns, const Batch& batch);

protected:
    /// Sets `failed` for the `checked` rows that can be decided from this batch alone.
    virtual void checkRows(ColumnProvider& columns, const Batch& batch) = 0;
    /// Called on the first of `all`, which share one class, to add the results that depend on every row.
    virtual void finish(std::span<Checker* const> /*all*/, TestMeasure& /*merged*/) {}

    [[nodiscard]] std::vector<KeyPart> getKeyParts(ColumnProvider& columns, std::size_t first = 0) const;
    /// Sets `failed` where a key part is unreadable or, unless `allowEmpty`, empty. Returns the mask of complete keys.
    const RawVector<std::uint8_t>& failInvalidKeys(std::span<const KeyPart> parts, bool allowEmpty);
    [[nodiscard]] const LookupTable& getLookup() const { return *context.lookups[test.lookups.front().lookup]; }

    const CheckContext& context;
    const Test& test;
    TestMeasure result;
    const Vector* where = nullptr;  // For the current batch.
    // One flag per row of the current batch.
    RawVector<std::uint8_t> checked;
    RawVector<std::uint8_t> failed;

private:
    void recordFailures(ColumnProvider& columns, std::span<const RowNumber> rows);

    std::unique_ptr<Evaluator> where_;
    std::vector<RowNumber> failingRows_;
    RawVector<std::uint8_t> completeKeys_;
};

/// Clears `mask` where a cell's state exceeds `maxState`.
void maskByState(State maxState, const Vector& cells, RawVector<std::uint8_t>& mask);

std::unique_ptr<Checker> createSortedChecker(const CheckContext& context, const Test& test);
std::unique_ptr<Checker> createKeyChecker(const CheckContext& context, const Test& test);
std::unique_ptr<Checker> createOrderChecker(const CheckContext& context, const Test& test);
std::unique_ptr<Checker> createTotalsChecker(const CheckContext& context, const Test& test);
std::unique_ptr<Checker> createSummaryChecker(const CheckContext& context, const Test& test);
std::unique_ptr<Checker> createDependencyChecker(const CheckContext& context, const Test& test);
std::unique_ptr<Checker> createSpellingChecker(const CheckContext& context, const Test& test);
std::unique_ptr<Checker> createOutlierChecker(const CheckContext& context, const Test& test);

// The reason for a failure that has a suggested value: `%1` is the test's sentence, `%2` the row's values and `%3` the
// suggested value. Empty for the default reason.
Message getDependencyReasonPattern();
Message getSpellingReasonPattern();
Message getOutlierReasonPattern();

}  // namespace rowgate
