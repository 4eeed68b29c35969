#pragma once

#include "model/interop/external_file.h"
#include "model/interop/suite_builder.h"

namespace rowgate::interop {

/// A Great Expectations expectation that is being imported.
class GxRule {
public:
    using Keys = std::vector<std::pair<std::string, std::string>>;

    /// `parameters` has the suite's values for `$PARAMETER`.
    GxRule(const Json& expectation, const Json& parameters, SuiteBuilder& target);

    /// Returns the argument `key`, or null, and marks it as used.
    const Json& operator[](const std::string& key);
    /// Throws for an unused argument that could affect the verdict.
    void rejectUnusedArguments() const;

    /// These also declare the columns.
    std::string getColumn(const std::string& key = "column");
    std::vector<std::string> getColumnList();
    /// Converts `min_value` and `max_value` to range keys, and infers the type of `column` if given.
    Keys getBounds(const std::string& column = "");
    /// Returns `value_set` without empty values, and infers the column's type.
    std::vector<std::string> getValueSet();
    /// Formats `value` for an expression, and infers the type of `column`.
    std::string formatLiteral(const Json& value, const std::string& column);
    /// A condition for the rows that `ignore_row_if` keeps.
    std::string getRowFilter(const std::vector<std::string>& columns, const std::string& defaultValue);

    /// Adds a row-level test. `mostly` is a fraction of the rows that `row_condition` and `where` select.
    void addRowTest(YamlNode test, const std::string& where = "");
    /// Like `addRowTest`, but ignores the rows where `column` is empty.
    void addNonNullTest(YamlNode test);
    void addTest(YamlNode test, const std::string& where = "");
    /// For an expectation that always passes.
    void skipAsNoOp();
    /// Throws if `mostly` or `row_condition` is set.
    void rejectRowOptions();

    SuiteBuilder& builder;

private:
    std::string getThreshold();
    /// `condition` is a string or a tree. Returns an empty string if it is null.
    std::string translateRowCondition(const Json& condition);
    std::string translateComparison(const std::string& name, const std::string& op, const Json& parameter);

    const Json& expectation_;
    Json arguments_;
    std::set<std::string> usedKeys_;
};

}  // namespace rowgate::interop
