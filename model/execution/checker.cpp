#include "model/execution/checker.h"

#include <algorithm>

namespace rowgate {

namespace {

class RuleChecker final : public Checker {
    using Checker::Checker;

    void checkRows(ColumnProvider& columns, const Batch& /*batch*/) override {
        const Vector& values = predicate_->evaluate(columns);
        const State* const states = values.state.data();
        const std::uint8_t* const truth = values.boolean.data();
        const std::uint8_t* const isChecked = checked.data();
        std::uint8_t* const isFailed = failed.data();
        std::uint32_t unknownCount = 0;
        for (std::size_t row = 0, count = checked.size(); row < count; ++row) {
            const auto isUnknown = static_cast<std::uint8_t>(states[row] != State::Valid);
            unknownCount += static_cast<std::uint8_t>(isChecked[row] & isUnknown);
            isFailed[row] = isChecked[row] & (isUnknown | (truth[row] ^ 1U));
        }
        result.unknownCount += unknownCount;
    }

    std::unique_ptr<Evaluator> predicate_ = Evaluator::create(*std::get<RowRule>(test.rule).predicate);
};

}  // namespace

std::unique_ptr<Checker> Checker::create(const CheckContext& context, const Test& test) {
    using Pointer = std::unique_ptr<Checker>;
    return visitRule(
        test.rule, [&](const RowRule&) -> Pointer { return std::make_unique<RuleChecker>(context, test); },
        [&](const KeyRule&) {
            return test.orderBy.empty() ? createKeyChecker(context, test) : createSortedChecker(context, test);
        },
        [&](const OrderRule&) {
            return test.orderBy.empty() ? createOrderChecker(context, test) : createSortedChecker(context, test);
        },
        [&](const ReferenceRule&) { return createKeyChecker(context, test); },
        [&](const DependencyRule&) { return createDependencyChecker(context, test); },
        [&](const SpellingRule&) { return createSpellingChecker(context, test); },
        [&](const OutlierRule&) { return createOutlierChecker(context, test); },
        [&](const AggregateRule&) { return createTotalsChecker(context, test); },
        [&](const ColumnDriftRule&) { return createSummaryChecker(context, test); },
        [](const OneOf<SchemaRule, RowShapeRule, PendingRule, QueryRule, TogetherRule, RowCountRule, RowDriftRule,
                       HeaderRule, SchemaMatchRule, UnresolvedRule> auto&) { return Pointer(); });
}

Checker::Checker(const CheckContext& checkContext, const Test& checkedTest) : context(checkContext), test(checkedTest) {
    if (test.where) where_ = Evaluator::create(*test.where);
}

void Checker::checkBatch(ColumnProvider& columns, const Batch& batch) {
    const std::size_t count = batch.getRows().size();
    columns.releaseAllScratch();
    checked.assign(count, 1);
    failed.assign(count, 0);
    auto checkedCount = static_cast<std::uint32_t>(where_ ? 0 : count);
    if (where_) {
        where = &where_->evaluate(columns);
        const State* const states = where->state.data();
        const std::uint8_t* const truth = where->boolean.data();
        std::uint8_t* const isChecked = checked.data();
        for (std::size_t row = 0; row < count; ++row) {
            isChecked[row] = truth[row] & static_cast<std::uint8_t>(states[row] == State::Valid);
            checkedCount += isChecked[row];
        }
    }
    result.checkedCount += checkedCount;
    checkRows(columns, batch);
    recordFailures(columns, batch.getRows());
}

std::vector<KeyPart> Checker::getKeyParts(ColumnProvider& columns, std::size_t first) const {
    std::vector<KeyPart> parts;
    for (const std::size_t column : std::span(test.columns).subspan(first))
        parts.push_back({&columns.getColumn(column), context.suite.fields[column].format.type});
    return parts;
}

void maskByState(State maxState, const Vector& cells, RawVector<std::uint8_t>& mask) {
    const State* const states = cells.state.data();
    std::uint8_t* const maskData = mask.data();
    for (std::size_t row = 0, count = mask.size(); row < count; ++row)
        maskData[row] &= static_cast<std::uint8_t>(states[row] <= maxState);
}

const RawVector<std::uint8_t>& Checker::failInvalidKeys(std::span<const KeyPart> parts, bool allowEmpty) {
    const auto* key = std::get_if<KeyRule>(&test.rule);
    completeKeys_ = checked;
    failed = checked;
    for (const KeyPart& part : parts) {
        maskByState(key != nullptr && key->matchesEmpty ? State::Empty : State::Valid, *part.values, completeKeys_);
        maskByState(allowEmpty ? State::Empty : State::Valid, *part.values, failed);
    }
    for (std::size_t row = 0; row < failed.size(); ++row) failed[row] ^= checked[row];
    return completeKeys_;
}

void Checker::recordFailures(ColumnProvider& columns, std::span<const RowNumber> rows) {
    failingRows_.clear();
    const std::string_view flags(reinterpret_cast<const char*>(failed.data()), failed.size());
    for (std::size_t row = flags.find('\1'); row != std::string_view::npos; row = flags.find('\1', row + 1)) {
        failingRows_.push_back(rows[row]);
        // Each worker sees rows in order, so the table's first `maxSamples` are among the workers' first.
        if (result.samples.size() < TestMeasure::maxSamples && test.isTypeTest()) {
            result.samples.emplace_back(rows[row], columns.getColumn(test.columns.front()).text[row]);
        }
    }
    result.failing.add(failingRows_);
}

TestMeasure Checker::merge(std::span<Checker* const> checkers) {
    TestMeasure merged;
    for (const Checker* checker : checkers) {
        merged.checkedCount += checker->result.checkedCount;
        merged.unknownCount += checker->result.unknownCount;
        merged.failing |= checker->result.failing;
        merged.samples.append_range(checker->result.samples);
    }
    std::ranges::sort(merged.samples);
    merged.samples.resize(std::min(merged.samples.size(), TestMeasure::maxSamples));
    checkers.front()->finish(checkers, merged);
    for (const RowPair& pair : merged.pairs) merged.failing.add(pair.row);
    return merged;
}

}  // namespace rowgate
