#include "model/sql/column_terms.h"

#include <algorithm>

#include "model/sql/numbers.h"
#include "model/sql/texts.h"
#include "model/sql/times.h"

namespace rowgate::sql {

namespace {

/// Attributes limit checks to the column `name` until the scope ends.
class SubjectScope {
public:
    SubjectScope(QueryBuilder& query, const std::string& name) : query_(query), previous_(query.setSubject(name)) {}
    SubjectScope(const SubjectScope&) = delete;
    SubjectScope& operator=(const SubjectScope&) = delete;
    ~SubjectScope() { query_.setSubject(std::move(previous_)); }

private:
    QueryBuilder& query_;
    std::string previous_;
};

/// Whether `word` could be the text of a number, a date or a boolean.
bool mayBeTypedValue(const std::string& word) {
    const std::string key = toNameKey(word);
    return std::ranges::any_of(word, isDigit) || key == "nan" || key.ends_with("infinity") || key == "true" ||
           key == "false";
}

Term parseBoolean(QueryBuilder& query, const Term& text, const CellFormat& format) {
    const Term cell = query.bind(text);
    const auto isAscii = [](const std::string& word) { return countCharacters(word) == word.size(); };
    // An ASCII cell is compared only with the ASCII words.
    const Term folded = query.bind(
        query.format(
            "CASE WHEN $1 THEN lower($2) ELSE $3 END",
            {query.isAscii(cell), cell,
             convertTextCase(query,
                             trimText(query, query.format("CASE WHEN NOT $1 THEN $2 END", {query.isAscii(cell), cell})),
                             LetterCase::Folded)}),
        "folded");
    const auto matchAny = [&](const std::vector<std::string>& words) {
        Terms conditions;
        for (const std::string& word : words) {
            conditions.push_back(query.format("$1 = $2", {folded, query.quote(toNameKey(word))}));
            if (!isAscii(word))
                conditions.back() = query.format("$1 AND NOT $2", {conditions.back(), query.isAscii(cell)});
        }
        return query.joinOr(conditions);
    };
    return query.format("CASE WHEN $1 THEN TRUE WHEN $2 THEN FALSE END",
                        {matchAny(format.trueValues), matchAny(format.falseValues)});
}

}  // namespace

ColumnTerms::ColumnTerms(QueryBuilder& query, const Relation& relation, ColumnReadSpec reading, std::string name)
    : query_(query),
      column_(relation.columns[reading.position]),
      reading_(std::move(reading)),
      name_(std::move(name)) {}

bool ColumnTerms::isNativelyTyped() const {
    const SourceCellType expected = isNumber(getType())          ? SourceCellType::Number
                                    : getType() == Type::Boolean ? SourceCellType::Boolean
                                                                 : SourceCellType::DateTime;
    return getType() != Type::Text && toSourceCellType(column_.type) == expected;
}

std::vector<std::string> ColumnTerms::getNullWords() const {
    std::vector<std::string> words = getFormat().nullValues;
    if (toSourceCellType(column_.type) != SourceCellType::Text) std::erase_if(words, std::not_fn(mayBeTypedValue));
    return words;
}

Term ColumnTerms::getSource() {
    return query_.selectSource(
        column_.type == SqlColumnType::Money ? "CAST(" + column_.sql + " AS NUMERIC)" : column_.sql, name_);
}

Term ColumnTerms::getRawText() {
    if (column_.type <= SqlColumnType::NormalizedText) return getSource();
    // PostgreSQL's concat uses the output format that clients receive, which a cast does not always do.
    return query_.format(column_.type == SqlColumnType::Boolean ? "CAST($1 AS TEXT)" : "concat($1)",
                         "CAST($1 AS STRING)", {getSource()});
}

Term ColumnTerms::getSourceText() {
    const SqlColumnType columnType = column_.type;
    const bool isEquivalent = columnType != SqlColumnType::Other && columnType != SqlColumnType::Instant &&
                              columnType != SqlColumnType::Float;
    if (query_.isSpark() && !isEquivalent)
        throw UnsupportedFeatureError(
            Message::tr("Spark does not format the values of %1 as the native engine does.").arg(quote(name_)));
    // Unicode normalization does not affect whether a cell parses as a number or date in the default format.
    const bool isPlain =
        getType() != Type::Text && getType() != Type::Boolean && getFormat().number == NumberFormat() &&
        getFormat().time.patterns.empty() && getFormat().replacements.empty() &&
        std::ranges::all_of(getFormat().nullValues,
                            [](const std::string& word) { return countCharacters(word) == word.size(); });
    if (columnType == SqlColumnType::Text && query_.isSpark() && isPlain && reading_.trim)
        return trimText(query_, getRawText());
    if (columnType == SqlColumnType::Text || columnType == SqlColumnType::Other)
        return normalizeText(query_, getRawText(), reading_.trim);
    return query_.format("$1 COLLATE \"C\"", "$1", {getRawText()});
}

Term ColumnTerms::getNonEmptyText() {
    if (nonEmptyText_) return *nonEmptyText_;
    const SubjectScope scope(query_, name_);
    Term text = getSourceText();
    if (!getFormat().replacements.empty()) {
        text = query_.bind(text, name_);
        Terms choices;
        for (const auto& [from, to] : getFormat().replacements) {
            if (isNativelyTyped() && (from.empty() || mayBeTypedValue(from)))
                throw UnsupportedFeatureError(
                    Message::tr("It cannot replace values of %1, which are not stored as text.").arg(quote(name_)));
            choices.push_back(query_.format("WHEN $1 THEN $2", {query_.quote(from), query_.quote(to)}));
            choices.back().form = Term::Form::Closed;
        }
        Term branches = query_.joinTerms(choices, " ");
        branches.form = Term::Form::Closed;
        text = query_.format("CASE coalesce($1, '') $2 ELSE $1 END", {text, branches});
    }
    Terms words{Term("''")};
    for (const std::string& word : getNullWords()) words.push_back(query_.quote(word));
    if (words.size() == 1 && query_.isInline() && column_.type == SqlColumnType::NormalizedText)
        return *(nonEmptyText_ = text);
    // Spark's nullif evaluates its argument twice.
    text = words.size() == 1 && (!query_.isSpark() || query_.isInline())
               ? query_.format("nullif($1, '')", {text})
               : query_.format("CASE WHEN $1 NOT IN ($2) THEN $1 END", {text, query_.joinTerms(words, ", ")});
    return *(nonEmptyText_ = query_.bind(text, name_));
}

Term ColumnTerms::isEmpty() {
    const bool hasNullWords = !getNullWords().empty() || !getFormat().replacements.empty();
    if (!hasNullWords && toSourceCellType(column_.type) != SourceCellType::Text)
        return query_.format("$1 IS NULL", {getSource()});
    if (hasNullWords || !query_.isSpark() || query_.isInline() || nonEmptyText_)
        return query_.format("$1 IS NULL", {getNonEmptyText()});
    // The emptiness test needs no NFC normalization, so it adds no limit check.
    const Term text = reading_.trim ? query_.bind(trimText(query_, getRawText())) : getRawText();
    return query_.bind(query_.format("coalesce($1, '') = ''", {text}), name_ + "_is_empty");
}

Term ColumnTerms::parseText(const Term& text, const CellFormat& cellFormat) {
    if (isNumber(cellFormat.type)) return parseNumber(query_, text, cellFormat.number, cellFormat.type);
    return cellFormat.type == Type::Boolean ? parseBoolean(query_, text, cellFormat)
                                            : parseTemporal(query_, text, cellFormat.time, cellFormat.type);
}

std::optional<Term> ColumnTerms::getTypedValue() {
    const SqlColumnType columnType = column_.type;
    if (columnType == SqlColumnType::Integer || columnType == SqlColumnType::Boolean) return getSource();
    if (toSourceCellType(columnType) == SourceCellType::Number) {
        // PostgreSQL's NaN compares greater than every number.
        const Term number =
            columnType == SqlColumnType::Float
                ? parseText(query_.format("nullif($1, '')", "$1", {getRawText()}), {.type = Type::Decimal})
            : query_.isSpark()
                ? getSource()
                : checkPrecision(query_, query_.format("CASE WHEN abs($1) < 1e38 THEN $1 END", {getSource()}));
        return getType() == Type::Decimal ? number : query_.format("CASE WHEN $1 = floor($1) THEN $1 END", {number});
    }
    Term date =
        query_.format("CASE WHEN $1 BETWEEN DATE '0001-01-01' AND DATE '9999-12-31' THEN $1 END", {getSource()});
    if (columnType == SqlColumnType::Date && getType() == Type::Date) return date;
    if (getType() != Type::DateTime || columnType == SqlColumnType::Time) return {};
    const Term seconds =
        columnType == SqlColumnType::Date
            ? toEpochSeconds(query_, date)
            : nullIfOutOfRange(query_, query_.format("extract(epoch FROM $1)",
                                                     "unix_micros(CAST($1 AS TIMESTAMP)) * 0.000001", {getSource()}));
    return columnType == SqlColumnType::Instant ? seconds : toInstant(query_, seconds, getFormat().time.zone);
}

std::optional<Term> ColumnTerms::getTemporal() {
    if (!query_.isInline() || !hasDate(getType())) return {};
    if (getType() == Type::Date) return getValue();
    if (isNativelyTyped()) return getSource();
    if (!getFormat().time.patterns.empty() || !getFormat().time.zone.isUtc()) return {};
    return parseIsoTimestamp(query_, getNonEmptyText());
}

Term ColumnTerms::getValue() {
    if (getType() == Type::Text) return getNonEmptyText();
    if (const std::optional<Term> temporal = getType() == Type::DateTime ? getTemporal() : std::nullopt)
        return query_.format("unix_micros(CAST($1 AS TIMESTAMP)) * 0.000001", {*temporal});
    if (query_.isInline() && isNativelyTyped()) return getSource();
    if (value_) return *value_;
    const SubjectScope scope(query_, name_);
    const std::optional<Term> stored = isNativelyTyped() ? getTypedValue() : std::nullopt;
    Term value =
        stored ? *stored
               : parseText(getNonEmptyText(),
                           isNativelyTyped() ? CellFormat{.type = getType(), .time = {.zone = getFormat().time.zone}}
                                             : getFormat());
    if (stored && (!getNullWords().empty() || !getFormat().replacements.empty()))
        value = query_.format("CASE WHEN $1 IS NOT NULL THEN $2 END", {getNonEmptyText(), value});
    return *(value_ = query_.bind(value, name_));
}

Term ColumnTerms::getText() {
    return getType() == Type::Text
               ? getValue()
               : query_.format("CASE WHEN $1 IS NOT NULL THEN $2 END", {getValue(), getNonEmptyText()});
}

Term ColumnTerms::isUnreadable() {
    return getType() == Type::Text || (query_.isInline() && isNativelyTyped())
               ? Term("FALSE")
               : query_.format("$1 IS NULL AND $2", {getTemporal().value_or(getValue()), query_.negate(isEmpty())});
}

}  // namespace rowgate::sql
