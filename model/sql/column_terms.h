#pragma once

#include "model/profile/profile.h"
#include "model/sql/query_builder.h"
#include "model/sql/relation.h"
#include "model/value/format_inference.h"

namespace rowgate::sql {

/// SQL terms that parse one column as the native engine does. Terms are added to `query` on demand.
class ColumnTerms {
public:
    ColumnTerms(QueryBuilder& query, const Relation& relation, ColumnReadSpec reading, std::string name);

    /// The unparsed cell, for display.
    Term getRawText();
    /// Both are null unless the cell is valid.
    Term getValue();
    Term getText();
    /// For inline queries: the value as a Spark date or timestamp, if Spark can parse it correctly.
    std::optional<Term> getTemporal();
    Term isEmpty();
    Term isUnreadable();

    [[nodiscard]] Type getType() const { return getFormat().type; }

private:
    [[nodiscard]] const CellFormat& getFormat() const { return reading_.format; }
    /// Whether the source's type matches the column's type, so that no format applies.
    [[nodiscard]] bool isNativelyTyped() const;
    [[nodiscard]] std::vector<std::string> getNullWords() const;
    Term getSource();
    Term getSourceText();
    /// Null if the cell is empty.
    Term getNonEmptyText();
    std::optional<Term> getTypedValue();
    Term parseText(const Term& text, const CellFormat& cellFormat);

    QueryBuilder& query_;
    Relation::Column column_;
    ColumnReadSpec reading_;
    std::string name_;
    std::optional<Term> nonEmptyText_;
    std::optional<Term> value_;
};

}  // namespace rowgate::sql
