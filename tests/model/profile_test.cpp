#include <gmock/gmock.h>

#include <algorithm>
#include <functional>

#include "model/discovery/suggest.h"
#include "model/profile/column_guess.h"
#include "model/profile/shape.h"
#include "tests/model/read_helpers.h"
#include "tests/support/random.h"

namespace rowgate::test {

namespace {

using testing::HasSubstr;

std::string makeTable(const std::string& header, std::size_t rows,
                      const std::function<std::string(std::size_t)>& makeLine) {
    std::string text = header + "\n";
    for (std::size_t index = 0; index < rows; ++index) text += makeLine(index) + "\n";
    return text;
}

class Profiles : public testing::Test {
protected:
    TableProfile profileText(std::string_view text, ExecutionOptions options = {}) {
        return surveyTable(Table(scratch.writeFile("t.csv", text), {}, progress, options), progress).profile;
    }

    SuggestedSuite suggestForText(std::string_view text) {
        return suggestSuite(Table(scratch.writeFile("t.csv", text), {}, progress), {}, progress);
    }

    rowgate::Run runSuggested(const SuggestedSuite& suggested, std::string_view text) {
        const Suite suite = readSuite(scratch.writeFile("suggested.yaml", suggested.text));
        return checkTable(suite,
                          std::make_shared<const Table>(scratch.writeFile("next.csv", text), suite.read, progress), {},
                          progress);
    }

    ScratchDirectory scratch;
    Progress progress;
};

TEST_F(Profiles, AreExactForSmallTable) {
    const TableProfile profile = profileText(makeTable("n,code", 102, [](std::size_t index) {
        return (index == 0   ? ""
                : index == 1 ? "oops"
                             : std::to_string(index - 1)) +
               (index % 3 == 0 ? ",Éa-1" : ",AB-1234");
    }));
    const ColumnProfile& numbers = profile.columns[0];
    EXPECT_EQ(std::tuple(numbers.valid, numbers.empty, numbers.unreadable, numbers.distinct),
              std::tuple(100U, 1U, 1U, 100U));
    EXPECT_EQ(numbers.min, Decimal(1));
    EXPECT_EQ(numbers.max, Decimal(100));
    for (std::size_t index = 0; index < quantilePercents.size(); ++index)
        EXPECT_EQ(numbers.quantiles.at(index), Decimal(quantilePercents.at(index)));
    EXPECT_EQ(profile.columns[1].shapes, (std::vector<CountedValue>{{"AA-9999", 68}, {"Aa-9", 34}}));
    EXPECT_EQ(profile.columns[1].values.front(), (CountedValue{"AB-1234", 68}));
}

TEST(Shapes, TreatByteOrderMarkAsCharacter) {
    EXPECT_EQ(ShapeEncoder().encodeShape("\uFEFF7\uFEFFé"), "\uFEFF9\uFEFFa");
}

TEST_F(Profiles, AreApproximateAndDeterministicForLargeTable) {
    constexpr std::size_t rows = 150'000;
    Random rng(5);
    std::vector<Decimal> prices;
    const std::string text = makeTable("id,price,kind", rows, [&](std::size_t index) {
        prices.emplace_back(static_cast<Int128>(rng.nextBelow(1'000'000)) - 5000, 2);
        return (index % 10 == 0 ? "same" : "K" + std::to_string(index)) + "," + prices.back().toString() + "," +
               rng.pickOne({"a", "b"});
    });
    const TableProfile profile = profileText(text);
    const ColumnProfile& ids = profile.columns[0];
    EXPECT_FALSE(ids.isExact);
    EXPECT_NEAR(static_cast<double>(ids.distinct), rows * 0.9, rows * 0.04);
    EXPECT_EQ(ids.values.front(), (CountedValue{"same", rows / 10}));
    EXPECT_EQ(ids.valid, rows);
    EXPECT_TRUE(profile.columns[2].isExact);

    const Histogram& histogram = profile.columns[1].histogram;
    std::vector<std::uint64_t> counts(histogram.counts.size());
    for (const Decimal& price : prices)
        ++counts.at(std::ranges::upper_bound(histogram.edges, price) - histogram.edges.begin());
    EXPECT_EQ(histogram.counts, counts);
    EXPECT_EQ(profile.columns[1].min, std::ranges::min(prices));
    for (const ExecutionOptions options : {ExecutionOptions{4096, 1}, ExecutionOptions{50'000, 5}})
        EXPECT_TRUE(profileText(text, options).columns == profile.columns);
}

TEST_F(Profiles, SampleSizeIsBounded) {
    const Table large(
        scratch.writeFile("t.csv", makeTable("a,b", 100'000, [](std::size_t) { return "1," + std::string(400, 'x'); })),
        {}, progress);
    std::size_t bytes = 0;
    large.sampleBatches([&](const Batch& batch) { bytes += batch.getRecords().getText().size(); });
    EXPECT_THAT(bytes, testing::AllOf(testing::Gt(400'000U), testing::Lt(600'000U)));
}

TEST_F(Profiles, SuggestionsDetectBadRows) {
    const std::string text = makeTable("order_id,zip,amount,currency", 1000, [](std::size_t index) {
        return "A" + std::to_string(10'000 + (index == 500 ? 3 : index)) + ",0" + std::to_string(1000 + index % 700) +
               "," + (index % 100 == 50 && index > 500 ? "tbc" : std::to_string(index % 400)) +
               (index == 7       ? ",vnd"
                : index % 3 == 0 ? ",USD"
                                 : ",VND");
    });
    const SuggestedSuite suggested = suggestForText(text);
    const rowgate::Run run = runSuggested(suggested, text);
    EXPECT_EQ(getFailingRows(run, "valid_order_id_unique"), Rows({502}));
    EXPECT_EQ(getFailingRows(run, "valid_amount_type"), Rows({552, 652, 752, 852, 952}));
    EXPECT_EQ(getFailingRows(run, "valid_currency_in_set"), Rows({9}));
    EXPECT_EQ(run.result.quarantined.size(), 6U);  // `in_set` only warns.
    EXPECT_EQ(run.suite.fields[1].format.type, Type::Text);
    EXPECT_THAT(suggested.text, HasSubstr("It would quarantine 1 row."));
}

TEST_F(Profiles, SuggestionsAskAboutAmbiguousFormats) {
    const SuggestedSuite suggested = suggestForText("day;weight\n03/04/2026;1.250\n05/06/2026;2.375\n");
    ASSERT_EQ(suggested.questions.size(), 2U);
    EXPECT_THAT(suggested.questions[0].toString(), HasSubstr("3 April 2026 or 4 March 2026"));
    EXPECT_THAT(suggested.questions[1].toString(), HasSubstr("1250 or 1.25"));

    for (const Field& field : runSuggested(suggested, "day;weight\n").suite.fields)
        EXPECT_EQ(field.format.type, Type::Text);
}

TEST_F(Profiles, OneShortFractionMakesThousandsSeparatorAmbiguous) {
    const SuggestedSuite suggested = suggestForText(makeTable("line,weight", 300, [](std::size_t index) {
        return std::to_string(index) + "," + (index == 9 ? "0.5" : "12." + std::to_string(101 + index));
    }));
    ASSERT_EQ(suggested.questions.size(), 1U);
    EXPECT_THAT(suggested.questions[0].toString(), HasSubstr("12101 or 12.101"));
}

TEST_F(Profiles, SuggestionsPassNextTypicalDelivery) {
    for (const std::size_t rows : {20U, 200U, 2000U}) {
        Random rng(rows);
        const auto makeDelivery = [&](std::size_t week) {
            return makeTable("id,region,amount,day,note,batch,done", rows, [&](std::size_t index) {
                const std::string day =
                    formatIso(Decimal((20'000 + week * 400 + index / 9) * secondsPerDay), Type::Date);
                return "SO-" + std::to_string(9000 + week * 5000 + index) + "," +
                       rng.pickOne({"north", "south", "east", "west"}) + "," +
                       Decimal(rng.nextBelow(1000) * rng.nextBelow(100) * (week + 1), 2).toString() + "," + day + "," +
                       rng.makeText({"a ", "word "}, 6) + "," +
                       static_cast<char>('a' + week * 8 + index * 4 / rows + rng.nextBelow(2)) + "," +
                       (week == 0 ? "yes" : rng.pickOne({"yes", "partly"}));
            });
        };
        const SuggestedSuite suggested = suggestForText(makeDelivery(0));
        EXPECT_EQ(runSuggested(suggested, makeDelivery(1)).result.quarantined.size(), 0U) << suggested.text;
    }
}

}  // namespace

}  // namespace rowgate::test
