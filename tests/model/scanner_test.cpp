#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "tests/support/random.h"
#include "tests/support/scratch_directory.h"

namespace rowgate::test {
namespace {

std::vector<NaiveRecord> scanRecords(std::string_view text, const Dialect& dialect, std::size_t chunkSize) {
    std::vector<NaiveRecord> result;
    Records records;
    for (std::size_t size = chunkSize; !text.empty();) {
        const std::string_view chunk = text.substr(0, size);
        const std::string padded = std::string(chunk) + std::string(scanPadding, '\0');
        const std::size_t consumed =
            records.split({padded.data(), chunk.size()}, chunk.size() == text.size(), dialect, chunkSize);
        for (std::size_t index = 0; index < records.size(); ++index) {
            const Record& record = records[index];
            result.push_back({records.getCells(record), std::string(records.getBytes(record)),
                              record.brokenCell != Record::noBrokenCell});
        }
        text.remove_prefix(consumed);
        size = consumed == 0 ? size * 2 : chunkSize;
    }
    return result;
}

std::string makeRandomCsv(Random& rng) {
    const Strings noise{"\"", "\"", ",", ",", "\n", "\r", "\r\n", "a", "é", " ", "\"\"", ";"};
    const Strings wellFormed{"abc,",  "12345678,", ",",       "\"a,b\",", "\"x\"\"y\",", "\"l1\nl2\",",
                             "\"\",", "end\n",     "end\r\n", "\"q\"\n",  "\"q\"\r\n",   "\n"};
    std::string text;
    for (std::size_t parts = rng.nextBelow(6); parts > 0; --parts)
        text += rng.makeText(wellFormed, 60) + rng.makeText(noise, rng.nextOneIn(3) ? 40 : 2);
    return text;
}

TEST(Cells, AreQuotedOnlyForSpecialCharacters) {
    for (std::size_t size = 1; size < 26; ++size) {
        for (std::size_t offset = 0; offset < size; ++offset) {
            for (int byte = 0; byte < 256; ++byte) {
                std::string text(size, 'a');
                text[offset] = static_cast<char>(byte);
                std::string output;
                appendCell(output, text, ';');
                ASSERT_EQ(output, text.find_first_of(";\"\r\n") == std::string::npos ? text : quoteSql(text, '"'));
            }
        }
    }
}

TEST(Scanner, MatchesNaiveParserOnEveryInstructionSet) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        for (std::uint64_t seed = 0; seed < 1500; ++seed) {
            Random rng(seed);
            const std::string text = makeRandomCsv(rng);
            const Dialect dialect{rng.nextOneIn(8) ? ';' : ',', '"',
                                  rng.nextOneIn(4) ? 2 + rng.nextBelow(100) : Dialect().maxCellSize};
            const std::size_t chunkSize = rng.nextOneIn(2) ? text.size() + 1 : 1 + rng.nextBelow(300);
            ASSERT_EQ(scanRecords(text, dialect, chunkSize), parseNaively(text, dialect))
                << hwy::TargetName(target) << ", seed " << seed;
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Scanner, UnclosedQuoteAffectsOneLine) {
    const std::vector<NaiveRecord> expected{
        {{"1", "\"open"}, "1,\"open\n", true}, {{"2", "24\" wide"}, "2,24\" wide\n"}, {{"3", "a\"b"}, "3,\"a\"\"b\""}};
    EXPECT_EQ(scanRecords("1,\"open\n2,24\" wide\n3,\"a\"\"b\"", {}, 1000), expected);
}

TEST(Scanner, RoundTripsWrittenCells) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Random rng(seed);
        Strings cells;
        std::string line;
        for (std::size_t count = 2 + rng.nextBelow(5); count > 0; --count) {
            cells.push_back(rng.makeText({"\"", ",", "\n", "\r", "a", " "}, 6));
            appendCell(line, cells.back(), ',');
            line += count > 1 ? ',' : '\n';
        }
        ASSERT_EQ(scanRecords(line, {}, 1000), std::vector({NaiveRecord{cells, line}})) << seed;
    }
}

std::string escapeCell(const std::string& cell, bool usesBackslash) {
    std::string escaped;
    for (const char byte : cell) {
        if (byte == '"' || (byte == '\\' && usesBackslash)) escaped += usesBackslash ? '\\' : '"';
        escaped += byte;
    }
    return escaped;
}

TEST(Scanner, RoundTripsPaddedAndBackslashEscapedCells) {
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        Random rng(seed);
        const Dialect dialect{.allowsPaddedQuotes = true, .hasBackslashEscapes = rng.nextOneIn(2)};
        std::vector<NaiveRecord> expected(1 + rng.nextBelow(20));
        std::string text;
        for (NaiveRecord& record : expected) {
            for (std::size_t count = 2 + rng.nextBelow(5); count > 0; --count) {
                const std::string& cell = record.cells.emplace_back(rng.makeText({"\"", ",", "\n", "\\", "a", " "}, 6));
                // After spaces, a quote opens a cell only if it closes on that line.
                record.bytes += rng.makeText({" "}, cell.contains('\n') ? 0 : 2) + '"';
                record.bytes += escapeCell(cell, dialect.hasBackslashEscapes);
                record.bytes += '"' + rng.makeText({" "}, 2) + (count > 1 ? ',' : '\n');
            }
            text += record.bytes;
        }
        ASSERT_EQ(scanRecords(text, dialect, 1 + rng.nextBelow(300)), expected) << seed;
    }
}

}  // namespace
}  // namespace rowgate::test
