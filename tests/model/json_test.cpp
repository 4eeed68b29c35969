#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "model/source/json/json_object.h"
#include "tests/model/read_helpers.h"
#include "tests/support/random.h"

namespace rowgate::test {

namespace {

using testing::HasSubstr;

TEST(Json, NestedKeysAreColumnsAndNumbersKeepTheirDigits) {
    const ScratchDirectory scratch;
    const std::string first =
        R"({"id": 12345678901234567890123.10, "who": {"name": "A \"B\" \u00e9", "tags": [1, {"a": 2}]}})";
    const std::string second = R"({"late": true, "id": null})";
    const Strings expected{"id|who.name|who.tags|late", R"(1: 12345678901234567890123.10|A "B" é|[1,{"a": 2}]|)",
                           "2: |||true"};
    EXPECT_EQ(readLines(scratch.writeFile("a.jsonl", first + "\r\n" + second)), expected);
    EXPECT_EQ(readLines(scratch.writeFile("a.json", "[\n " + first + ",\n " + second + "\n]\n")), expected);
}

TEST(Json, InvalidLineIsMalformedRowAndInvalidArrayIsError) {
    const ScratchDirectory scratch;
    EXPECT_EQ(
        readLines(scratch.writeFile(
            "a.jsonl", "{\"a\":1}\n\n{\"a\":01}\n{\"a\":1,\"a\":2}\n{\"a\":1,\"a\":2}\n[1]\n{\"a\":2}\n{\"a\":\"x")),
        Strings({"a", "1: 1", "3: malformed", "4: malformed", "5: malformed", "6: malformed", "7: 2", "8: malformed"}));
    EXPECT_THAT(getReadErrors(scratch.writeFile("a.json", R"([{"a":1},{"a":2})")), HasSubstr("truncated"));
    EXPECT_THAT(getReadErrors(scratch.writeFile("a.json", R"([{"a":1}] [{"a":2}])")),
                HasSubstr("text after the JSON array"));
}

TEST(Json, RowParsingIsIndependentOfPreviousRows) {
    const Strings values{
        "1",   "-0.5e3",     "null", "true", R"("")", R"("a,b} long enough")", R"("\"\\")", R"("\ud83d\ude00")",
        "[1]", R"({"x":2})", "{}"};
    const Strings mutations{"", " ", "\t", "\"", "\\", ",", "}", "{", ":", "0", "e", "\\u12", "null"};
    const auto readRow = [](ObjectReader& reader, const std::string& row) {
        const std::string padded = row + std::string(jsonPadding, '"');
        const ObjectReader::Status status = reader.read({padded.data(), row.size()});
        Strings cells;
        if (status == ObjectReader::Status::Invalid) return std::optional<Strings>();
        for (const JsonCell& cell : reader.getCells())
            cells.push_back(std::string(cell.key) +
                            static_cast<char>(cell.text.empty() ? SourceCellType::Text : cell.stored) +
                            std::string(cell.text));
        return std::optional(cells);
    };
    Random rng(3);
    ObjectReader reused;
    for (int iteration = 0; iteration < 20'000; ++iteration) {
        std::string row = R"({"a":)" + rng.pickOne(values) + R"(, "a longer key": )" + rng.pickOne(values) + "}";
        if (rng.nextOneIn(2)) row.replace(rng.nextBelow(row.size() + 1), rng.nextBelow(2), rng.pickOne(mutations));
        ObjectReader fresh;
        const std::optional<Strings> expected = readRow(fresh, row);
        ASSERT_EQ(readRow(reused, row), expected) << row;
        // nlohmann::json rejects numbers outside the range of a double.
        if (!row.contains("e3")) {
            ASSERT_EQ(expected.has_value(), nlohmann::json::accept(row)) << row;
        }
    }
}

}  // namespace

}  // namespace rowgate::test
