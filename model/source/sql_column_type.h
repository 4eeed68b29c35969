#pragma once

#include <array>
#include <optional>
#include <utility>

#include "model/value/vector.h"

namespace rowgate {

/// The type of a column in a database or in Spark.
enum class SqlColumnType : std::uint8_t {
    Text,
    NormalizedText,  // Text that Rowgate has already normalized.
    Other,
    Integer,
    Numeric,
    Float,
    Money,
    Boolean,
    Date,
    Time,
    LocalTimestamp,
    Instant,
};

inline std::optional<Type> getDeclaredType(SqlColumnType sqlType) {
    if (sqlType == SqlColumnType::Other) return {};
    return std::array{Type::Text,    Type::Text,    Type::Text, Type::Integer, Type::Decimal,  Type::Decimal,
                      Type::Decimal, Type::Boolean, Type::Date, Type::Time,    Type::DateTime, Type::DateTime}
        .at(std::to_underlying(sqlType));
}

inline SourceCellType toSourceCellType(SqlColumnType sqlType) {
    if (sqlType <= SqlColumnType::Other) return SourceCellType::Text;
    return sqlType < SqlColumnType::Boolean    ? SourceCellType::Number
           : sqlType == SqlColumnType::Boolean ? SourceCellType::Boolean
                                               : SourceCellType::DateTime;
}

}  // namespace rowgate
