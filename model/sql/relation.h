#pragma once

#include <string>
#include <vector>

#include "model/base/message.h"
#include "model/source/sql_column_type.h"

namespace rowgate::sql {

/// A table that an engine can select from. Each SQL fragment reads the columns of `from`. Value type.
struct Relation {
    struct Column {
        std::string sql;
        SqlColumnType type;
    };

    /// A condition that no row may meet. See `QueryBuilder::LimitCheck`.
    struct LimitCheck {
        std::string sql;
        Message reason;
        std::string confirmQuery{};
    };

    std::string from;
    std::vector<Column> columns{};  // By position.
    std::string rowOrder{};         // Sorts rows in storage order; empty if unavailable.
    std::string isWellFormed{};     // Empty if no row can be malformed. A malformed row's cells are null.
    std::string rawLine{};          // The text of a malformed row.
    std::vector<LimitCheck> limits{};
};

}  // namespace rowgate::sql
