#include <gmock/gmock.h>

#include <cmath>
#include <format>
#include <functional>

#include "model/discovery/suggest.h"
#include "model/execution/suggested_values.h"
#include "model/profile/variants.h"
#include "tests/model/read_helpers.h"
#include "tests/support/random.h"

namespace rowgate::test {
namespace {

class CellFindings : public testing::Test {
protected:
    using CellFactory = std::function<std::string(std::size_t)>;

    /// A table with a key and the column `header`. Cell `index` is in row `index + 2`.
    Path writeColumn(const std::string& header, std::size_t rowCount, const CellFactory& makeCell) {
        std::string text = std::format("id,{}\n", header);
        for (std::size_t index = 0; index < rowCount; ++index) text += std::format("K{},{}\n", index, makeCell(index));
        return scratch.writeFile("t.csv", text);
    }

    /// The rows of the findings of `kind`.
    std::vector<RowNumber> findRows(std::string_view kind, const Path& path) {
        Inspection inspection = inspectWithoutSuite(Table(path, {}, progress), {}, progress).inspection;
        inspection.findings.append_range(inspection.rules);
        std::vector<RowNumber> rows;
        for (const Finding& finding : inspection.findings) {
            if (finding.kind == kind) rows.append_range(finding.rows->getRowsFrom(0, 1000));
        }
        return rows;
    }

    /// Approximately standard normal.
    double drawNormal() {
        double sum = 0;
        for (int index = 0; index < 12; ++index) sum += static_cast<double>(random.nextBelow(1000)) / 1000;
        return sum - 6;
    }

    ScratchDirectory scratch;
    Progress progress;
    Random random{1};
};

TEST_F(CellFindings, ReportsAFarValueButNotALongTail) {
    const auto makeAmount = [&](std::size_t) { return std::format("{:.2f}", 50 * std::exp(1.5 * drawNormal())); };
    EXPECT_THAT(findRows("outlier", writeColumn("amount", 3000, makeAmount)), testing::IsEmpty());
    const auto makeDirtyAmount = [&](std::size_t index) { return index == 7 ? "123456789.00" : makeAmount(index); };
    EXPECT_THAT(findRows("outlier", writeColumn("amount", 3000, makeDirtyAmount)), testing::ElementsAre(9));
}

TEST_F(CellFindings, DoesNotReportCreditsAsOutliers) {
    const auto makeAmount = [&](std::size_t index) {
        if (index == 7) return std::string("98000.00");
        return std::format("{:.2f}", (index % 20 == 0 ? -1 : 1) * (100 + 8 * drawNormal()));
    };
    EXPECT_THAT(findRows("outlier", writeColumn("amount", 1000, makeAmount)), testing::ElementsAre(9));
}

TEST_F(CellFindings, DoesNotReportIdentifiersOrRareCategoriesAsOutliers) {
    const auto makeNumber = [](std::size_t index) { return std::to_string(index == 7 ? 990000 : 1000 + index % 50); };
    EXPECT_THAT(findRows("outlier", writeColumn("weight", 300, makeNumber)), testing::ElementsAre(9));
    EXPECT_THAT(findRows("outlier", writeColumn("customer_id", 300, makeNumber)), testing::IsEmpty());
    const auto makePrice = [](std::size_t index) { return index < 3 ? "19.99" : "9.99"; };
    EXPECT_THAT(findRows("outlier", writeColumn("price", 300, makePrice)), testing::IsEmpty());
}

TEST_F(CellFindings, ReportsAMisspellingButNotARareCategory) {
    const auto makeStatus = [](std::size_t index) {
        if (index == 7) return "shiped";
        return index == 8 ? "returned" : index % 2 == 0 ? "shipped" : "open";
    };
    EXPECT_THAT(findRows("spelling", writeColumn("status", 100, makeStatus)), testing::ElementsAre(9));
}

TEST_F(CellFindings, ResultsDoNotDependOnBlockSizeOrThreadCount) {
    const Path path = writeColumn("city,weight", 4000, [&](std::size_t index) {
        return std::format("{},{}", index % 401 == 0 ? "Hambrug" : random.pickOne({"Hamburg", "Bonn", "Kiel"}),
                           index % 499 == 1 ? 9000 : 100 + random.nextBelow(20));
    });
    const Suite suite = readSuite(scratch.writeFile("s.yaml", R"(rowgate: 1
schema: {columns: [{name: id}, {name: city}, {name: weight, type: integer}]}
tests:
  - {kind: spelling, column: city}
  - {kind: outlier, column: weight, group_by: [city]}
)"));
    for (const ExecutionOptions& options : {ExecutionOptions{.threadCount = 1}, ExecutionOptions{512, 4, 1}}) {
        const Measurement measurement = measureTable(suite, Table(path, suite.read, progress, options), progress);
        const TestMeasure& spelling = measurement.tests[measurement.tests.size() - 2];
        EXPECT_EQ(spelling.failing.size(), 10U);
        EXPECT_THAT(spelling.suggestions->find(403), testing::Pointee(std::string("Hamburg")));
        EXPECT_THAT(measurement.tests.back().failing.getRowsFrom(0, 100),
                    testing::ElementsAre(3, 502, 1001, 1500, 1999, 2498, 2997, 3496, 3995));
    }
}

TEST_F(CellFindings, ClustersAVariantOfAnyOfManyCommonValues) {
    std::vector<CountedValue> values;
    values.reserve(20'001);
    for (std::size_t index = 0; index < 20'000; ++index) values.push_back({std::format("Warehouse {}", index), 3});
    values.push_back({"Warehuose 9999", 1});
    const std::vector<VariantGroup> groups = clusterVariants(values, progress);
    ASSERT_EQ(groups.size(), 1U);
    EXPECT_EQ(groups[0].preferredIndex, 9999U);
    ASSERT_EQ(groups[0].variants.size(), 1U);
    EXPECT_EQ(groups[0].variants[0].index, 20'000U);
}

}  // namespace
}  // namespace rowgate::test
