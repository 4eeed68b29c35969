#pragma once

#include <deque>
#include <map>

#include "model/execution/binding.h"
#include "model/execution/lookup_table.h"
#include "model/sql/printer.h"

namespace rowgate::sql {

using Rows = std::vector<std::vector<std::string>>;  // A query result; null is an empty string.

/// Builds one pass of an engine over a table.
class Scan {
public:
    Scan(Target target, Relation relation, const std::string& prefix = "");
    Scan(const Scan&) = delete;
    Scan& operator=(const Scan&) = delete;
    ~Scan() = default;

    ColumnTerms& readColumn(const ColumnReadSpec& reading, const std::string& name);
    Term isWellFormed();
    [[nodiscard]] const Relation& getRelation() const { return relation_; }
    /// The comma-separated names of the flag words, for the start of a select list.
    std::string getWordList();
    /// `row` must start with the columns of `getWordList`.
    QueryBuilder::Words parseWords(const std::vector<std::string>& row);

    QueryBuilder query;

private:
    Relation relation_;
    std::deque<ColumnTerms> cells_;
};

/// A scan of the table under test.
class SuiteScan : public Scan {
public:
    SuiteScan(Target target, Relation relation, const Suite& suite, const Binding& binding);

    ColumnTerms& getColumn(std::size_t index);
    /// Never null.
    Term isChecked(const Test& test);

    Printer printer;

private:
    const Suite& suite_;
    const Binding& binding_;
    std::map<std::size_t, ColumnTerms*> columns_;
};

/// A scan of the lookup columns that one test uses.
class LookupScan : public Scan {
public:
    /// Without `relation`, the lookup is read locally and embedded in the query.
    LookupScan(Target target, const std::optional<Relation>& relation, const LookupTable& lookup, const Suite& suite,
               const Test& test, const std::string& prefix, Progress& progress);

    std::vector<ColumnTerms*> columns;
};

}  // namespace rowgate::sql
