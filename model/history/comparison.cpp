#include "model/history/comparison.h"

#include <algorithm>
#include <array>
#include <utility>

namespace rowgate {

namespace {

using TestChangeKind = TestChange::Kind;

bool hasFailures(const std::optional<RecordedTest>& test) {
    return test && (test->failedCount > 0 || test->status == Status::Failed || test->status == Status::Error);
}

TestChangeKind classifyChange(const std::optional<RecordedTest>& before, const std::optional<RecordedTest>& after) {
    if (!hasFailures(before)) return TestChangeKind::New;
    // A test that no longer runs does not count as fixed.
    if (!after || after->status == Status::Skipped ||
        (after->status == Status::Error && before->status != Status::Error))
        return TestChangeKind::Unchecked;
    if (!hasFailures(after)) return TestChangeKind::Fixed;
    if (before->status == Status::Error)
        return after->status == Status::Error ? TestChangeKind::Same : TestChangeKind::New;
    const auto order = static_cast<Int128>(after->failedCount) * before->checkedCount <=>
                       static_cast<Int128>(before->failedCount) * after->checkedCount;
    if (std::is_gt(order) || (after->status == Status::Failed && before->status == Status::Passed))
        return TestChangeKind::Worse;
    return std::is_lt(order) ? TestChangeKind::Better : TestChangeKind::Same;
}

}  // namespace

Message describe(TestChangeKind kind) {
    return std::array{Message::tr("new"),   Message::tr("worse"),  Message::tr("no longer checked"),
                      Message::tr("fixed"), Message::tr("better"), Message::tr("the same")}
        .at(std::to_underlying(kind));
}

Message describe(const std::optional<RecordedTest>& test) {
    if (!test) return Message::tr("not in the suite");
    if (test->failedCount > 0)
        return Message::tr("%1 of %# [row|rows] (%2)", nullptr, static_cast<std::int64_t>(test->checkedCount))
            .arg(test->failedCount)
            .arg(formatPercent(test->failedCount, test->checkedCount));
    return describe(std::array{Outcome::Passed, Outcome::Failed, Outcome::Skipped, Outcome::Error}.at(
        std::to_underlying(test->status)));
}

std::vector<TestChange> compareRuns(const RecordedRun& before, const RecordedRun& after) {
    std::vector<TestChange> changes;
    for (const RecordedTest& test : after.tests) changes.push_back({TestChangeKind::Same, test.name, {}, test});
    for (const RecordedTest& test : before.tests) {
        const auto match = std::ranges::find(changes, test.name, &TestChange::test);
        (match != changes.end() ? *match : changes.emplace_back(TestChange{TestChangeKind::Same, test.name, {}, {}}))
            .before = test;
    }
    std::erase_if(changes,
                  [](const TestChange& change) { return !hasFailures(change.before) && !hasFailures(change.after); });
    for (TestChange& change : changes) change.kind = classifyChange(change.before, change.after);
    std::ranges::stable_sort(changes, {}, &TestChange::kind);
    return changes;
}

}  // namespace rowgate
