#pragma once

#include "model/interop/interop.h"
#include "model/profile/column_guess.h"
#include "model/suite/edits.h"

namespace rowgate::interop {

/// Builds a suite from another tool's rules. These seldom declare column types, so `buildSuite` infers the types from
/// how the rules use each column, and from the table if there is one.
class SuiteBuilder {
public:
    SuiteBuilder(const ImportRequest& request, Progress& progress);

    /// If `callback` reports an unsupported rule, rolls back its additions and adds a disabled placeholder test.
    void convertRule(const std::string& name, const std::function<void()>& callback);
    /// Names `test` after the current rule.
    void addTest(YamlNode test);

    /// Finds or adds the schema entry. Adding another column invalidates the reference.
    YamlNode& declareColumn(const std::string& name);
    /// Records that the column is compared with values of `type`. `Date` includes datetime.
    void requireType(const std::string& name, Type type);
    /// Like `requireType`, for equality comparisons only.
    void requireEqualityType(const std::string& name, Type type);
    /// Records that the column's values are compared with each other.
    void markCompared(const std::string& name, bool isOrdered);
    /// Requires both columns to have the same type.
    void linkTypes(const std::string& left, const std::string& right);
    /// The type that all of the column's cells parse as. Empty for text, or without a table.
    [[nodiscard]] std::optional<Type> getProfiledType(const std::string& name) const;
    /// Empty without a table.
    [[nodiscard]] std::optional<bool> isInTable(const std::string& name) const;

    /// Returns the lookup's name. `file` defaults to that name with `.csv`.
    std::string addLookup(const std::string& table, const Path& file = {});
    /// Values in the `ImportRequest` take precedence over these.
    void setDefaultTable(const Path& file);
    void setDefaultReadOption(std::string_view key, YamlNode value);

    [[nodiscard]] const ImportRequest& getRequest() const { return request_; }
    ConvertedSuite buildSuite();

    YamlNode root;  // The suite without its columns and tests.
    ConversionReport report;

private:
    struct Column {
        YamlNode node;
        std::optional<Type> requiredType{};
        bool isCompared = false;
        bool isOrdered = false;
    };
    struct Declarations {
        std::vector<Column> columns;
        std::vector<std::pair<std::size_t, std::size_t>> links;
        YamlNode lookups;
    };

    std::size_t findOrAddColumn(const std::string& name);
    [[nodiscard]] std::optional<std::size_t> findPosition(const std::string& name) const;
    [[nodiscard]] std::optional<Type> resolveType(const Column& column) const;
    void propagateTypes();
    void applyColumnType(Column& column);
    void deduplicateTestNames();
    /// Replaces the tests and columns that fail to load with placeholders. Returns whether there were any.
    bool removeInvalidItems();

    const ImportRequest& request_;
    std::optional<TableSurvey> survey_;
    Declarations declarations_;
    YamlNode tests_ = YamlNode::makeList();
    std::string ruleName_;
    std::set<std::string> convertedRules_;
};

Type inferValueType(const std::string& text, bool isQuoted);

}  // namespace rowgate::interop
