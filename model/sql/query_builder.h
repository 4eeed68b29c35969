#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "model/base/text.h"
#include "model/expr/builder.h"
#include "model/sql/literals.h"

namespace rowgate::sql {

/// An SQL expression that cannot raise an error on any row. Value type.
struct Term {
    enum class Form : std::uint8_t { Atom, Closed, Open };  // Cheap to repeat; needs no parentheses; neither.

    Term() = default;
    explicit Term(std::string sql, std::size_t stepLevel = 0, Form termForm = Form::Atom)
        : text(std::move(sql)), level(stepLevel), form(termForm) {}

    std::string text;
    std::size_t level = 0;  // The step whose columns it reads.
    Form form = Form::Atom;
};

using Terms = std::vector<Term>;

/// Builds a query as a chain of CTE steps, so that each expression is evaluated once per row. Row results are 2-bit
/// flags packed into integer words, and rows are counted by grouping on the words.
class QueryBuilder {
public:
    using Words = std::vector<std::int64_t>;

    struct Flag {
        std::size_t wordIndex = 0;
        int shift = 0;
        [[nodiscard]] std::int64_t extract(const Words& words) const { return words[wordIndex] >> shift & 3; }
    };

    /// Flags data for which the engine's result could differ from the native one.
    struct LimitCheck {
        Flag flag;
        Message reason;
        std::string confirmQuery{};  // If set, the limit is exceeded only when this query returns a row.
    };

    /// `prefix` starts every generated name, to distinguish queries within one statement.
    QueryBuilder(Target target, std::string from, std::string prefix = "");

    /// No steps and no limit checks: each term is a self-contained Spark expression, as a constraint requires.
    static QueryBuilder createInline();

    [[nodiscard]] bool isInline() const { return from_.empty(); }
    [[nodiscard]] Target getTarget() const { return target_; }
    [[nodiscard]] bool isSpark() const { return target_ == Target::Spark; }

    /// Defines a column for `sql`, which reads the source table's columns.
    Term selectSource(const std::string& sql, std::string_view hint);
    /// Defines a column for `term`, so that it is evaluated once.
    Term bind(const Term& term, std::string_view hint = "value");
    /// Like `bind`, for a window function: it is evaluated after all flags added so far.
    Term bindWindow(const Term& term, std::string_view hint);
    /// Left-joins `keysSql`, a query of distinct keys, and returns its column `foundColumn`.
    Term joinKeys(const std::string& keysSql, const Term& condition, const std::string& foundColumn);

    /// Substitutes `arguments` for `$1`, `$2`, … in `pattern`. An argument used twice is bound first.
    Term format(std::string_view pattern, Terms arguments);
    Term format(std::string_view postgres, std::string_view spark, Terms arguments) {
        return format(isSpark() ? spark : postgres, std::move(arguments));
    }
    Term joinTerms(const Terms& terms, std::string_view separator);
    Term negate(const Term& condition);
    Term joinAnd(Terms conditions);
    Term joinOr(Terms conditions);
    [[nodiscard]] Term quote(std::string_view text) const { return Term(quoteText(target_, text)); }
    /// `value` must be valid text for `type`, or a number in its range.
    Term cast(const Term& value, Type type);
    /// `regex` is RE2, and must match all of `text` unless `isPartial`.
    Term matchRegex(const Term& text, std::string_view regex, bool isPartial = false);
    /// The named group of `regex`, which must match all of `text`; null if the group did not participate.
    Term extractGroup(const Term& text, std::string_view regex);
    Term isAscii(const Term& text) { return format("octet_length($1) = length($1)", {text}); }

    Flag addFlag(const Term& code, std::string_view label);
    Flag addFlagIf(const Term& condition, std::string_view label);
    /// Sets the test or column that later limit checks name. Returns the previous subject.
    std::string setSubject(std::string subject) { return std::exchange(subject_, std::move(subject)); }
    void addLimitCheck(const Term& condition, const Message& reason, const std::string& confirmQuery = "");
    [[nodiscard]] const std::vector<LimitCheck>& getLimits() const { return limits_; }
    /// Packs the pending flags, and returns all words.
    const Terms& packFlags();
    Term isAnyFlagSet(const std::vector<Flag>& flags);

    /// The WITH clause for a SELECT from `getLastStep()` that reads only the names in `usedNames`.
    [[nodiscard]] std::string buildWith(const std::string& usedNames) const;
    [[nodiscard]] std::string getLastStep() const { return getStepName(steps_.size() - 1); }

private:
    struct Step {
        std::vector<std::string> columns;
        std::string joins;
        std::vector<std::string> names;  // Aliases of `columns`.
        std::vector<std::string> joinedNames;
    };

    [[nodiscard]] std::string getStepName(std::size_t step) const { return prefix_ + "step" + std::to_string(step); }
    /// For each step, the columns of earlier steps and of its own joins that later SQL reads.
    [[nodiscard]] std::vector<std::vector<std::string>> findCarriedNames(const std::string& usedNames) const;
    Term defineColumn(const std::string& sql, std::size_t level, std::string_view hint);

    Target target_;
    std::string from_;
    std::string prefix_;
    std::string subject_;
    std::vector<Step> steps_{1};
    std::map<std::string, Term> columnsBySql_;
    std::map<std::string, Term> negations_{{"TRUE", Term("FALSE")}, {"FALSE", Term("TRUE")}};
    std::map<std::string, int> nameCounts_;  // By hint.
    Terms pendingFlags_;
    Terms words_;
    std::size_t windowLevel_ = 0;
    std::size_t minLevel_ = 0;  // For new columns, once earlier steps reach PostgreSQL's column limit.
    std::size_t columnCountSinceMinLevel_ = 0;
    std::vector<LimitCheck> limits_;
    std::map<std::string, Flag> limitFlags_;
};

}  // namespace rowgate::sql
