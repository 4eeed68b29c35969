#include "model/base/subprocess.h"
#include "tests/support/orders_fixture.h"

namespace rowgate::test {

namespace {

using ::testing::HasSubstr;

class Parquet : public OrdersFixture {
protected:
    void SetUp() override {
        ASSERT_EQ(runDuckdb("COPY (FROM read_csv('orders.csv', all_varchar = true)) TO 'orders.parquet'"), "");
    }

    [[nodiscard]] std::string previewRows(const std::string& table) const {
        const ProcessResult process = scratch.runCli({"preview", table, "--json"});
        return process.exitCode == 0 ? nlohmann::json::parse(process.out)["rows"].dump() : process.err;
    }
};

TEST_F(Parquet, FilesAndDirectoriesGiveExpectedCounts) {
    expectCounts({"orders.parquet"});
    ASSERT_EQ(runDuckdb("COPY (FROM 'orders.parquet') TO 'it''s [a]*' (FORMAT parquet, PARTITION_BY (country))"), "");
    scratch.writeFile("it's [a]*/_SUCCESS", "");
    EXPECT_THAT(scratch.runCli({"run", "orders.yaml", "it's [a]*/"}).out, HasSubstr("of 20,000 rows clean"));
    ASSERT_EQ(runDuckdb("COPY (SELECT 1 AS other) TO 'it''s [a]*/country=BR/odd.parquet'"), "");
    EXPECT_THAT(previewRows("it's [a]*"), HasSubstr("differ in their columns"));
    scratch.writeFile("it's [a]*/_delta_log/0.json", "");
    EXPECT_THAT(previewRows("it's [a]*"), HasSubstr("Delta"));
    scratch.writeFile("cut.parquet", scratch.readFile("orders.parquet")->substr(0, 5000));
    EXPECT_THAT(previewRows("cut.parquet"), HasSubstr("duckdb could not"));
}

TEST_F(Parquet, ReadsDirectoryCompletelyOrFails) {
    for (const char* directory : {"flat", "parted/_id=1", "stored/id=1"})
        create_directories(scratch.getPath(directory));
    for (const std::string file : {"flat/a.parquet", "flat/b.parq", "parted/_id=1/0", "stored/id=1/a.parquet"})
        ASSERT_EQ(runDuckdb("COPY (SELECT -1::DOUBLE AS id) TO '" + file + "' (FORMAT parquet)"), "");
    EXPECT_EQ(previewRows("flat"), R"([["-1"],["-1"]])");
    EXPECT_EQ(previewRows("parted"), R"([["-1","1"]])");
    EXPECT_EQ(previewRows("stored"), R"([["-1"]])");
    EXPECT_THAT(scratch.runCli({"run", "orders.yaml", "flat", "--out", "flat/out"}).err, HasSubstr("is an input"));
    for (const std::string stray : {"000001_0", "notes.txt", "tmp/a"}) {
        scratch.writeFile("flat/" + stray, "");
        EXPECT_THAT(scratch.runCli({"run", "orders.yaml", "flat"}).err, HasSubstr("Remove that")) << stray;
        remove(scratch.getPath("flat/" + stray));
    }
}

TEST_F(Parquet, ReadsCellsExactly) {
    ASSERT_EQ(
        runDuckdb(
            R"(COPY (SELECT 12345678901234567890.123456789012345678 AS "a""|'b", true AS b, TIMESTAMPTZ '2026-01-31 23:30:00+07' AS c, chr(2) || E'"\n,' AS d, [1] AS e) TO 't.parquet';
        COPY (FROM (VALUES (NULL), (1), (NULL))) TO 'one.parquet')"),
        "");
    EXPECT_EQ(previewRows("t.parquet"),
              R"([["12345678901234567890.123456789012345678","true","2026-01-31 16:30:00Z","\u0002\"\n,","[1]"]])");
    EXPECT_EQ(previewRows("one.parquet"), R"([[""],["1"],[""]])");
}

TEST_F(Parquet, SavesCleanRowsWithTypes) {
    const auto result = expectCounts({"orders.csv", "--out", "out", "--parquet"});
    EXPECT_FALSE(scratch.readFile("out/clean.csv"));
    EXPECT_EQ(runDuckdb("SELECT count(*), any_value(typeof(COLUMNS(['quantity', 'amount', 'ship_date', 'note']))) FROM "
                        "'out/clean.parquet'"),
              result["clean_rows"].dump() + "|BIGINT|DECIMAL(18,2)|DATE|VARCHAR\n");
    EXPECT_THAT(scratch.runCli({"run", "orders.yaml", "out/clean.parquet"}).out, HasSubstr("Passed"));
    expectCounts({"orders.csv", "--out", "out", "--force"});
    EXPECT_FALSE(scratch.readFile("out/clean.parquet"));

    // An unreadable cell that only causes a warning is preserved in the clean rows.
    scratch.writeSuite(
        "tier: bronze\nschema: {columns: [{name: n, type: decimal}, {name: at, type: datetime}, {name: fine, type: "
        "time}]}");
    scratch.writeFile("t.csv",
                      "n,at,fine,\"x\"\"\"\nn/a,2026-01-31 10:00:00.5+01,10:00:00.1234567,\"a\r\nb\"\n1.50,,,\n");
    EXPECT_EQ(scratch.runCli({"run", "suite.yaml", "t.csv", "--out", "warned", "--parquet"}).err, "");
    EXPECT_EQ(previewRows("warned/clean.parquet"),
              R"([["n/a","2026-01-31 09:00:00.5Z","10:00:00.1234567","a\r\nb"],["1.50","","",""]])");
}

TEST_F(Parquet, SparkGivesExpectedCountsAndLosesNoRow) {
    scratch.writeFile("out/result.json", "earlier");
    EXPECT_THAT(scratch.runCli({"run", "orders.yaml", "orders.csv", "--engine", "spark", "--out", "out"}).err,
                HasSubstr("--force"));
    const auto result = expectCounts({"orders.csv", "--engine", "spark", "--out", "out", "--force"});
    EXPECT_EQ(nlohmann::json::parse(*scratch.readFile("out/result.json")), result);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.getPath("out")), {}), 3);
    EXPECT_EQ(
        runDuckdb("WITH back AS (FROM 'out/clean.parquet/*.parquet' UNION ALL SELECT * EXCLUDE (_failed, _reasons, "
                  "_line) FROM 'out/quarantine.parquet/*.parquet') "
                  "SELECT (SELECT count(*) FROM back), count(*) FROM (SELECT nullif(COLUMNS(*), '') FROM back "
                  "EXCEPT ALL FROM 'orders.parquet')"),
        "20000|0\n");
    EXPECT_EQ(
        runDuckdb("SELECT DISTINCT _failed, _reasons FROM 'out/quarantine.parquet/*.parquet' WHERE quantity = 'two'"),
        "valid_quantity_type; quantity_range|quantity must be a whole number. quantity must be from 1 to 100.\n");
    EXPECT_THAT(scratch.runCli({"run", "orders.yaml", "out/clean.parquet"}).out, HasSubstr("Passed"));
}

TEST_F(Parquet, SparkChecksCatalogTable) {
    // The catalog comes from the user's Spark configuration.
    scratch.writeFile("conf/spark-defaults.conf",
                      "spark.sql.catalogImplementation hive\nspark.driver.host 127.0.0.1\nspark.ui.enabled false\n");
    qputenv("SPARK_CONF_DIR", scratch.getPath("conf").c_str());
    scratch.writeFile("script.sql", "CREATE TABLE orders USING parquet AS SELECT * FROM parquet.`" +
                                        scratch.getPath("orders.parquet").string() + "`;\n" +
                                        scratch.runCli({"export", "orders.yaml", "--to", "spark-sql"}).out);
    const Path launcher = Subprocess::findExecutable("spark-sql", Message::fromText("There is no spark-sql."));
    const ProcessResult script = scratch.runProgram(
        "env", {"PATH=" + launcher.parent_path().string() + ":/usr/bin:/bin", launcher, "-f", "script.sql"});
    const auto result = expectCounts({"spark:default.orders", "--engine", "spark"});
    EXPECT_THAT(script.out, HasSubstr(result["tests"].back()["keys"][0])) << script.err;
    qunsetenv("SPARK_CONF_DIR");
}

TEST(MissingPrograms, ErrorNamesPackageToInstall) {
    const ScratchDirectory scratch;
    scratch.writeFile("t.parquet", "PAR1");
    scratch.writeSuite("schema: {columns: [{name: a}]}");
    EXPECT_THAT(scratch.runProgram("env", {"PATH=/none", ROWGATE_PROGRAM, "preview", "t.parquet"}).err,
                HasSubstr("conda-forge duckdb-cli"));
    EXPECT_THAT(scratch
                    .runProgram("env", {"PATH=/none", "SPARK_HOME=", ROWGATE_PROGRAM, "run", "suite.yaml", "t.parquet",
                                        "--engine", "spark"})
                    .err,
                HasSubstr("conda-forge pyspark"));
}

TEST_F(Parquet, InfiniteTimestampIsUnreadable) {
    ASSERT_EQ(
        scratch.runProgram("duckdb", {"-c", "COPY (SELECT 'infinity'::timestamptz AS t) TO 't.parquet'"}).exitCode, 0);
    scratch.writeSuite("schema: {columns: [{name: t, type: datetime}]}");
    EXPECT_EQ(scratch.runCli({"run", "suite.yaml", "t.parquet"}).exitCode, 1);
}

}  // namespace

}  // namespace rowgate::test
