#include <gmock/gmock.h>

#include <QThread>
#include <array>

#include "model/base/sqlite.h"
#include "tests/model/read_helpers.h"

namespace rowgate::test {

namespace {

using testing::HasSubstr;

TEST(Sqlite, ReadsTableOrQueryWithoutWriting) {
    const ScratchDirectory scratch;
    const Path path = scratch.getPath("shop.db");
    {
        const Database database(path, Database::Access::Create, {});
        for (const char* sql : {"CREATE TABLE \"order \"\"lines\" (id, price, note)", "CREATE TABLE other (x)",
                                "INSERT INTO \"order \"\"lines\" VALUES (9007199254740993, 1.1, 'a,b'), (NULL, NULL, "
                                "NULL), (2, '007', x'00ff')"})
            database.execute(sql);
    }
    const auto before = scratch.readAllFiles();
    EXPECT_EQ(readLines(path, {.sheet = "order \"lines"}),
              Strings({"id|price|note", "1: 9007199254740993|1.1|a,b", "2: ||", "3: 2|007|00ff"}));
    EXPECT_EQ(readLines(path, {.query = "SELECT count(*) AS n FROM other"}), Strings({"n", "1: 0"}));
    EXPECT_THAT(getReadErrors(path), HasSubstr("several tables"));
    for (const char* query : {"DELETE FROM other", "SELECT 1; DROP TABLE other", "ATTACH 'new.db' AS more",
                              "VACUUM INTO 'copy.db'", "SELECT \"y\" FROM other"})
        EXPECT_NE(getReadErrors(path, {.query = query}), "") << query;
    EXPECT_EQ(scratch.readAllFiles(), before);
}

TEST(Sqlite, DetectsWalOnlyChange) {
    const ScratchDirectory scratch;
    const Database writer(scratch.getPath("live.db"), Database::Access::Create, {});
    for (const char* sql :
         {"PRAGMA journal_mode = wal", "CREATE TABLE t AS SELECT 1 AS a", "PRAGMA wal_checkpoint(truncate)"})
        writer.execute(sql);
    Progress progress;
    const Source source(scratch.getPath("live.db"), {}, progress);
    EXPECT_FALSE(source.hasChanged());
    writer.execute("UPDATE t SET a = -1");
    EXPECT_TRUE(source.hasChanged());
}

TEST(Source, DetectsChangeWithSameSizeAndMtime) {
    const ScratchDirectory scratch;
    const Path path = scratch.writeFile("t.csv", "a\n1\n");
    const auto modifiedTime = last_write_time(path);
    Progress progress;
    const Source source(path, {}, progress);
    QThread::msleep(20);  // Exceed the file system's timestamp granularity.
    last_write_time(scratch.writeFile("t.csv", "a\n2\n"), modifiedTime);
    EXPECT_TRUE(source.hasChanged());
}

TEST(Gzip, ReadsEveryMemberAndRejectsTruncatedFile) {
    const ScratchDirectory scratch;
    const std::string compressed =
        scratch.runProgram("gzip", {}, "a;b\n1;2\n").out + scratch.runProgram("gzip", {}, "3;4\n").out;
    EXPECT_EQ(readLines(scratch.writeFile("t.csv.gz", compressed)), Strings({"a|b", "2: 1|2", "3: 3|4"}));
    EXPECT_THAT(scratch.runCli({"preview", "-"}, compressed).out, HasSubstr("3"));
    EXPECT_THAT(getReadErrors(scratch.writeFile("t.csv.gz", compressed.substr(0, compressed.size() - 3))),
                HasSubstr("truncated"));
}

ProcessResult runUnderMemoryCap(const ScratchDirectory& scratch, const std::string& table) {
    // AddressSanitizer reserves terabytes of address space.
    const std::string memoryCap = __has_feature(address_sanitizer) != 0 ? "" : "ulimit -d 400000; ";
    return scratch.runProgram(
        "sh", {"-c", memoryCap + R"(exec "$0" run suite.yaml "$1" --no-history)", ROWGATE_PROGRAM, table});
}

TEST(Limits, EachGivesErrorUnderMemoryCap) {
    const ScratchDirectory scratch;
    std::string wide = "a";
    while (wide.size() < 40'000) wide += ",a";
    std::string deep;
    for (int level = 0; level < 70; ++level) deep = "{\"a\":" + (deep.empty() ? "1" : deep) + "}";
    const std::string member = scratch.runProgram("gzip", {}, std::string(8U << 20U, '\n')).out;
    std::string bomb;
    for (int copy = 0; copy < 200; ++copy) bomb += member;
    std::string sparse;
    for (int row = 0; row < 120'000; ++row) sparse += "{\"" + std::to_string(row % 3'000) + "\":1}\n";
    const std::vector<std::array<std::string, 3>> cases{
        {"wide.csv", wide + "\n", "16,384"},
        {"row.csv", "a,b\n" + std::string(40U << 20U, 'x'), "16 MB"},
        {"cell.jsonl", R"({"a":")" + std::string(5U << 20U, 'x') + "\"}\n", "4 MB"},
        {"deep.jsonl", deep, "64 levels"},
        {"sparse.jsonl", sparse, "50 times"},
        {"bomb.csv.gz", bomb, "500 times"}};
    scratch.writeSuite("schema: {columns: [{name: a}]}");
    for (const auto& [name, bytes, limit] : cases) {
        scratch.writeFile(name, bytes);
        const ProcessResult process = runUnderMemoryCap(scratch, name);
        EXPECT_EQ(process.exitCode, 2) << name;
        EXPECT_THAT(process.err, testing::AllOf(HasSubstr(name), HasSubstr("limit"), HasSubstr(limit)));
    }
}

TEST(Sqlite, ReadsViewsAndVirtualTables) {
    const ScratchDirectory scratch;
    const ProcessResult process = scratch.runProgram("/usr/bin/python3", {"-c", R"(import sqlite3
sqlite3.connect('t.db').executescript('''
CREATE TABLE t (j, g AS (json_extract(j, '$.a'))); INSERT INTO t VALUES ('{"a": 7}');
CREATE VIEW v AS SELECT json_extract(j, '$.a') AS a, "text" AS b FROM t;
CREATE VIRTUAL TABLE f USING fts5(body); INSERT INTO f VALUES ('word');
CREATE VIRTUAL TABLE r USING rtree(id, x, y); INSERT INTO r VALUES (1, 2, 3);
''')
)"});
    ASSERT_EQ(process.exitCode, 0) << process.err;
    const Path path = scratch.getPath("t.db");
    EXPECT_EQ(readLines(path, {.sheet = "t"}), Strings({"j|g", "1: {\"a\": 7}|7"}));
    EXPECT_EQ(readLines(path, {.sheet = "v"}), Strings({"a|b", "1: 7|text"}));
    EXPECT_EQ(readLines(path, {.sheet = "f"}), Strings({"body", "1: word"}));
    EXPECT_EQ(readLines(path, {.sheet = "r"}), Strings({"id|x|y", "1: 1|2|3"}));
}

TEST(Gzip, ReadsHeaderAcrossBuffersAndTrailingZeros) {
    const ScratchDirectory scratch;
    // The first member is uncompressed, so its size puts the second header at offsets around 128 KB.
    const ProcessResult process = scratch.runProgram("/usr/bin/python3", {"-c", R"(import gzip, io
for shift in range(0, 40, 3):
    second = io.BytesIO()
    with gzip.GzipFile('a-long-member-name.csv', 'wb', fileobj=second) as member:
        member.write(b'last\n')
    first = gzip.compress(b'a\n' + b'x' * (131072 - 34 - shift) + b'\n', 0)
    open(f'{shift}.gz', 'wb').write(first + second.getvalue() + bytes(shift * 100))
)"});
    ASSERT_EQ(process.exitCode, 0) << process.err;
    for (int shift = 0; shift < 40; shift += 3)
        EXPECT_EQ(readLines(scratch.getPath(std::to_string(shift) + ".gz")).back(), "3: last") << shift;
}

TEST(Limits, LongExpressionsAndManyKeysRunUnderMemoryCap) {
    const ScratchDirectory scratch;
    std::string suite =
        "schema: {columns: [{name: a, type: integer}]}\ntests:\n  - {kind: condition, expression: a >= 0";
    for (int term = 0; term < 300; ++term) suite += " OR a * 2 + 1 = " + std::to_string(term);
    suite += "}\n";
    for (int test = 0; test < 300; ++test)
        suite += "  - {kind: unique, column: a, where: a = " + std::to_string(test) + "}\n";
    std::string table = "a\n";
    for (int row = 0; row < 20'000; ++row) table += std::to_string(row) + '\n';
    scratch.writeSuite(suite);
    scratch.writeFile("t.csv", table);
    EXPECT_EQ(runUnderMemoryCap(scratch, "t.csv").exitCode, 0);
}

}  // namespace

}  // namespace rowgate::test
