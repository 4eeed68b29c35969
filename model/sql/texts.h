#pragma once

#include "model/base/text.h"
#include "model/sql/query_builder.h"

namespace rowgate::sql {

// SQL text operations that match the native engine.

/// Trims Unicode white space.
Term trimText(QueryBuilder& query, const Term& text);
/// Converts `text` to NFC with bytewise collation.
Term normalizeText(QueryBuilder& query, const Term& text, bool trim);
Term convertTextCase(QueryBuilder& query, const Term& text, LetterCase letterCase);

}  // namespace rowgate::sql
