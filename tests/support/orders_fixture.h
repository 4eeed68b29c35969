#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/scratch_directory.h"

namespace rowgate::test {

/// Creates a small version of the orders benchmark: `orders.csv` and `orders.yaml`.
class OrdersFixture : public ::testing::Test {
protected:
    OrdersFixture() {
        scratch.runProgram("python3", {ROWGATE_SOURCE_DIR "/tests/bench/make_orders.py", "orders.csv", "20000"});
        std::filesystem::copy_file(ROWGATE_SOURCE_DIR "/tests/bench/orders.yaml", scratch.getPath("orders.yaml"));
    }

    /// Runs `suite`, compares the counts with orders.expected.json, and returns the JSON result.
    nlohmann::json expectCounts(Strings arguments, const std::string& suite = "orders.yaml") const {
        SCOPED_TRACE(arguments.front());
        arguments.insert(arguments.begin(), {"run", suite, "--json"});
        const ProcessResult process = scratch.runCli(arguments);
        EXPECT_EQ(process.exitCode, 0) << process.err;
        nlohmann::json result = nlohmann::json::parse(process.out.empty() ? "{}" : process.out);
        nlohmann::json counts{{"rows", result["rows"]}, {"quarantined_rows", result["quarantined_rows"]}};
        for (const nlohmann::json& test : result["tests"]) {
            if (test.value("failed", 0) > 0) counts["failed"][test["name"]] = test["failed"];
        }
        EXPECT_EQ(counts, readExpectedCounts());
        return result;
    }

    [[nodiscard]] nlohmann::json readExpectedCounts() const {
        return nlohmann::json::parse(*scratch.readFile("orders.expected.json"));
    }

    [[nodiscard]] std::string runDuckdb(const std::string& sql) const {
        const ProcessResult process = scratch.runProgram("duckdb", {"-list", "-noheader", "-c", sql});
        return process.out + process.err;
    }

    ScratchDirectory scratch;
};

}  // namespace rowgate::test
