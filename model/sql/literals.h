#pragma once

#include <string>

#include "model/base/error.h"
#include "model/source/postgres.h"
#include "model/value/vector.h"

namespace rowgate::sql {

// All quoting of user text for SQL goes through these functions.

enum class Target : std::uint8_t { Postgres, Spark };

Message describeTarget(Target target);

/// The engine cannot reproduce the native result exactly. The caller adds the test name to the message.
struct UnsupportedFeatureError : RowgateException {
    using RowgateException::RowgateException;
};

std::string quoteText(Target target, std::string_view text);
std::string quoteName(Target target, std::string_view name);
/// `name` may be schema-qualified.
std::string quoteTableName(Target target, std::string_view name);
/// Replaces every character that could terminate an identifier or a comment.
std::string sanitizeName(std::string_view text);
/// A date becomes a DATE literal; a datetime or time becomes its exact number of seconds.
std::string printLiteral(Target target, const Scalar& value, Type type);
std::string_view getSqlType(Target target, Type type);

}  // namespace rowgate::sql
