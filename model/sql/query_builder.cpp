#include "model/sql/query_builder.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <utility>

#include "model/base/text.h"
#include "model/sql/regex.h"

namespace rowgate::sql {

namespace {

constexpr std::size_t maxInlineLength = 24'000;
// PostgreSQL allows 1,664 columns in a SELECT, so a wider query is split into consecutive bands of steps.
constexpr std::size_t maxColumnCountOfBand = 600;
constexpr std::size_t flagsPerWord = 15;  // A word must fit a 32-bit integer.

/// Whether `pattern` is a single call, parenthesized expression or CASE.
bool isClosed(std::string_view pattern) {
    int depth = 0;
    for (std::size_t offset = 0; offset < pattern.size(); ++offset) {
        if (pattern[offset] == '(' || pattern.substr(offset).starts_with("CASE ")) ++depth;
        if (pattern[offset] == ' ' && depth == 0) return false;
        if (pattern[offset] == ')' || pattern.substr(offset).starts_with(" END")) --depth;
    }
    return true;
}

/// Whether an expression between `before` and `after` needs no parentheses.
bool isDelimitedBy(std::string_view before, std::string_view stepLevel) {
    const auto isOpener = [&](std::string_view token) { return before.ends_with(token); };
    const auto isCloser = [&](std::string_view token) { return stepLevel.starts_with(token); };
    return (before.empty() || std::ranges::any_of(std::array{"(", ", ", "WHEN ", "THEN ", "ELSE "}, isOpener)) &&
           (stepLevel.empty() ||
            std::ranges::any_of(std::array{")", ",", " WHEN", " THEN", " ELSE", " END", " AS"}, isCloser));
}

}  // namespace

QueryBuilder::QueryBuilder(Target target, std::string from, std::string prefix)
    : target_(target), from_(std::move(from)), prefix_(std::move(prefix)) {}

QueryBuilder QueryBuilder::createInline() {
    return {Target::Spark, ""};
}

Term QueryBuilder::defineColumn(const std::string& sql, std::size_t level, std::string_view hint) {
    const auto [entry, isNew] = columnsBySql_.try_emplace(std::to_string(level) + sql);
    if (!isNew) return entry->second;
    if (level > 0 && !isSpark()) {
        if (++columnCountSinceMinLevel_ > maxColumnCountOfBand) {
            minLevel_ = steps_.size();
            columnCountSinceMinLevel_ = 0;
        }
        level = std::max(level, minLevel_);
    }
    const std::string stem = prefix_ + toLetterCase(sanitizeName(hint), LetterCase::Lower);
    entry->second = Term(stem + "_" + std::to_string(++nameCounts_[stem]), level);
    steps_.resize(std::max(steps_.size(), level + 1));
    steps_[level].columns.push_back(sql + " AS " + entry->second.text);
    steps_[level].names.push_back(entry->second.text);
    return entry->second;
}

Term QueryBuilder::selectSource(const std::string& sql, std::string_view hint) {
    return isInline() ? Term(sql) : defineColumn(sql, 0, hint);
}

Term QueryBuilder::bind(const Term& term, std::string_view hint) {
    return term.form == Term::Form::Atom || isInline() ? term : defineColumn(term.text, term.level + 1, hint);
}

Term QueryBuilder::bindWindow(const Term& term, std::string_view hint) {
    // Packing first lets the sort carry the flag words instead of the cells they were computed from.
    if (windowLevel_ == 0) {
        packFlags();
        windowLevel_ = steps_.size();
    }
    return defineColumn(term.text, std::max(term.level + 1, windowLevel_), hint);
}

Term QueryBuilder::joinKeys(const std::string& keysSql, const Term& condition, const std::string& foundColumn) {
    const std::size_t level = condition.level + 1;
    steps_.resize(std::max(steps_.size(), level + 1));
    steps_[level].joins += "\n  LEFT JOIN (\n" + keysSql + "\n  ) AS " + foundColumn + "_keys ON " + condition.text;
    steps_[level].joinedNames.push_back(foundColumn);
    return Term(foundColumn, level);
}

Term QueryBuilder::format(std::string_view pattern, Terms arguments) {
    struct Placeholder {
        std::size_t begin;
        std::size_t end;
        std::size_t index;
    };
    std::vector<Placeholder> placeholders;
    std::vector<int> uses(arguments.size());
    for (std::size_t start = pattern.find('$'); start != std::string_view::npos; start = pattern.find('$', start + 1)) {
        const std::size_t end = std::min(pattern.find_first_not_of("0123456789", start + 1), pattern.size());
        placeholders.push_back({start, end, std::stoul(std::string(pattern.substr(start + 1, end - start - 1))) - 1});
        if (++uses.at(placeholders.back().index) == 2)
            arguments[placeholders.back().index] = bind(arguments[placeholders.back().index]);
    }
    if (pattern == "$1") return arguments.front();
    Term result("", 0, isClosed(pattern) ? Term::Form::Closed : Term::Form::Open);
    std::size_t offset = 0;
    for (const auto& [begin, end, index] : placeholders) {
        const Term& argument = arguments[index];
        const bool isBare =
            argument.form != Term::Form::Open || isDelimitedBy(pattern.substr(0, begin), pattern.substr(end));
        result.text.append(pattern.substr(offset, begin - offset))
            .append(isBare ? argument.text : "(" + argument.text + ")");
        result.level = std::max(result.level, argument.level);
        offset = end;
    }
    result.text += pattern.substr(offset);
    if (isInline() && result.text.size() > maxInlineLength)
        throw UnsupportedFeatureError(Message::tr("As one expression it would be too long."));
    return result;
}

Term QueryBuilder::joinTerms(const Terms& terms, std::string_view separator) {
    std::vector<std::string> placeholders;
    while (placeholders.size() < terms.size()) placeholders.push_back("$" + std::to_string(placeholders.size() + 1));
    Term result = format(rowgate::join(placeholders, separator), terms);
    if (separator == ", " && terms.size() > 1) result.form = Term::Form::Closed;
    return result;
}

Term QueryBuilder::negate(const Term& condition) {
    static const RE2 nullTest(R"((\w+|`[^`]*`) IS NULL)");
    if (negations_.contains(condition.text)) return negations_[condition.text];
    std::string name;
    Term opposite = RE2::FullMatch(condition.text, nullTest, &name)
                        ? format("$1 IS NOT NULL", {Term(name, condition.level)})
                        : format("NOT $1", {condition});
    negations_[opposite.text] = condition;
    return opposite;
}

Term QueryBuilder::joinAnd(Terms conditions) {
    std::erase_if(conditions, [](const Term& term) { return term.text == "TRUE"; });
    return conditions.empty() ? Term("TRUE") : joinTerms(conditions, " AND ");
}

Term QueryBuilder::joinOr(Terms conditions) {
    std::erase_if(conditions, [](const Term& term) { return term.text == "FALSE"; });
    return conditions.empty() ? Term("FALSE") : joinTerms(conditions, " OR ");
}

Term QueryBuilder::cast(const Term& value, Type type) {
    return format("CAST($1 AS $2)", "try_cast($1 AS $2)", {value, Term(std::string(getSqlType(target_, type)))});
}

Term QueryBuilder::matchRegex(const Term& text, std::string_view regex, bool isPartial) {
    constexpr std::size_t maxLength = 2000;
    const std::string full = translateRegex(target_, regex, isPartial);
    const std::string ascii = full.size() > maxLength ? translateRegex(target_, regex, isPartial, true) : full;
    if (ascii.size() * 2 > full.size()) return format("$1 ~ $2", "$1 RLIKE $2", {text, this->quote(full)});
    // A class such as "any letter" has hundreds of ranges, so ASCII cells use a shorter regex.
    const Term cell = bind(text);
    return format("CASE WHEN $1 THEN $2 ~ $3\n      ELSE $2 ~ $4 END",
                  "CASE WHEN $1 THEN $2 RLIKE $3\n      ELSE $2 RLIKE $4 END",
                  {isAscii(cell), cell, this->quote(ascii), this->quote(full)});
}

Term QueryBuilder::extractGroup(const Term& text, std::string_view regex) {
    return format("(regexp_match($1, $2))[1]", "nullif(regexp_extract($1, $2, 1), '')",
                  {text, this->quote(translateRegex(target_, regex))});
}

QueryBuilder::Flag QueryBuilder::addFlag(const Term& code, std::string_view label) {
    if (pendingFlags_.size() == flagsPerWord) packFlags();
    const Flag flag{words_.size(), static_cast<int>(2 * pendingFlags_.size())};
    pendingFlags_.push_back(
        format("$1 * $2", {Term("/* " + sanitizeName(label) + " */ " + std::to_string(1 << flag.shift)), code}));
    pendingFlags_.back().form = Term::Form::Closed;
    return flag;
}

QueryBuilder::Flag QueryBuilder::addFlagIf(const Term& condition, std::string_view label) {
    return addFlag(format("CASE WHEN $1 THEN 1 ELSE 0 END", {condition}), label);
}

void QueryBuilder::addLimitCheck(const Term& condition, const Message& reason, const std::string& confirmQuery) {
    if (isInline() || condition.text == "FALSE" || limitFlags_.contains(condition.text)) return;
    // Spark copies every column that later steps need through each step, and a boolean is smaller than a cell.
    const Flag flag = limitFlags_[condition.text] =
        addFlagIf(isSpark() ? bind(condition, "limit") : condition, "limit of " + subject_);
    limits_.push_back(
        {flag, subject_.empty() ? reason : Message::tr("%1: %2").arg(subject_).arg(reason), confirmQuery});
}

const Terms& QueryBuilder::packFlags() {
    if (!pendingFlags_.empty())
        words_.push_back(bind(joinTerms(std::exchange(pendingFlags_, {}), "\n    + "), "marks"));
    return words_;
}

Term QueryBuilder::isAnyFlagSet(const std::vector<Flag>& flags) {
    std::map<std::size_t, int> masks;
    for (const Flag& flag : flags) masks[flag.wordIndex] |= 3 << flag.shift;
    Terms conditions;
    for (const auto& [wordIndex, mask] : masks)
        conditions.push_back(format("($1 & $2) > 0", {packFlags()[wordIndex], Term(std::to_string(mask))}));
    return joinOr(conditions);
}

std::vector<std::vector<std::string>> QueryBuilder::findCarriedNames(const std::string& usedNames) const {
    std::map<std::string, std::size_t> lastLevels;  // The last level that reads each name.
    const auto recordUses = [&](const std::string& sql, std::size_t level) {
        static const RE2 token(R"((\w+))");
        re2::StringPiece rest(sql);
        for (std::string name; RE2::FindAndConsume(&rest, token, &name);) lastLevels[name] = level;
    };
    for (std::size_t level = 0; level < steps_.size(); ++level)
        recordUses(rowgate::join(steps_[level].columns) + steps_[level].joins, level);
    recordUses(usedNames, steps_.size());

    std::vector<std::vector<std::string>> carried(steps_.size());
    for (std::size_t level = 1; level < steps_.size(); ++level) {
        carried[level] = carried[level - 1];
        carried[level].append_range(steps_[level - 1].names);
        carried[level].append_range(steps_[level].joinedNames);
        std::erase_if(carried[level], [&](const std::string& name) { return lastLevels[name] <= level; });
    }
    return carried;
}

std::string QueryBuilder::buildWith(const std::string& usedNames) const {
    const auto carried = minLevel_ > 0 ? findCarriedNames(usedNames) : std::vector<std::vector<std::string>>();
    std::string sql = "WITH ";
    for (std::size_t level = 0; level < steps_.size(); ++level) {
        const Step& step = steps_[level];
        sql += (level == 0 ? "" : ", ") + getStepName(level) + " AS (\n  SELECT";
        if (level > 0 && (carried.empty() || !carried[level].empty())) {
            sql += carried.empty() ? " *" : " " + rowgate::join(carried[level]);
        } else if (level > 0 || step.columns.empty()) {
            sql += " 1 AS " + prefix_ + "one";
        }
        if (!step.columns.empty()) sql += (level > 0 ? ",\n    " : "\n    ") + rowgate::join(step.columns, ",\n    ");
        sql += "\n  FROM " + (level == 0 ? from_ : getStepName(level - 1)) + step.joins;
        // Without OFFSET 0, PostgreSQL would merge the steps and re-evaluate a value at each use.
        sql += level > 0 && !isSpark() ? " OFFSET 0\n)" : "\n)";
    }
    return sql;
}

}  // namespace rowgate::sql
