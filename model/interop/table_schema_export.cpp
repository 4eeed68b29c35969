#include "model/interop/column_check.h"
#include "model/interop/converters.h"
#include "model/interop/python_patterns.h"
#include "model/sql/regex.h"

namespace rowgate::interop {

namespace {

using CheckKind = ColumnCheck::Kind;

/// Rowgate matches `texts` case-insensitively. Returns their original, lower, upper and capitalized forms.
Json listCaseVariants(const std::vector<std::string>& texts) {
    std::set<std::string> result;
    for (const std::string& text : texts) {
        const std::string lower = toLetterCase(text, LetterCase::Lower);
        const std::size_t second = getCharacterOffset(lower, 1);
        result.insert({text, lower, toLetterCase(text, LetterCase::Upper),
                       toLetterCase(lower.substr(0, second), LetterCase::Upper) + lower.substr(second)});
    }
    return result;
}

class SchemaWriter {
public:
    SchemaWriter(const LoadedSuite& loaded, ConversionReport& report) : suite_(loaded.suite), report_(report) {
        for (std::size_t index = 0; index < suite_.fields.size(); ++index) {
            const Field& field = suite_.fields[index];
            fields_.push_back({{"name", field.name}, {"type", "string"}});
            const std::string& description = loaded.resolved.root["schema"]["columns"].items[index]["description"].text;
            if (!description.empty()) fields_.back()["description"] = description;
            std::vector<std::string> texts = field.format.nullValues;
            texts.emplace(texts.begin());
            if (texts.size() > 1) fields_.back()["missingValues"] = texts;
            if (!field.format.replacements.empty()) report.addOmission(field.name + ".replace", explainNoEquivalent());
        }
    }

    void writeTest(const Test& test) {
        const Json before = fields_;
        try {
            addTest(test);
        } catch (const UnsupportedFeatureError&) {
            fields_ = before;
            throw;
        }
        if (test.action != Action::Fail || !test.threshold.amount.isZero())
            report_.addDifference(
                Message::tr("Table Schema has no actions or thresholds: any failure makes the table invalid."));
    }

    Json buildSchema() {
        Json result{{"fields", Json::array()}};
        for (std::size_t index = 0; index < suite_.fields.size(); ++index) {
            if (suite_.columns[index].presence != Presence::Forbidden) result["fields"].push_back(fields_[index]);
        }
        result.update(keys_);
        return result;
    }

private:
    void addType(std::size_t column) {
        const CellFormat& format = suite_.fields[column].format;
        Json& field = fields_[column];
        field["type"] = format.type == Type::Decimal ? "number" : getTypeKeyword(format.type);
        if (format.type == Type::Boolean)
            field.update({{"trueValues", listCaseVariants(format.trueValues)},
                          {"falseValues", listCaseVariants(format.falseValues)}});
        const NumberFormat& number = format.number;
        if (!number.symbols.empty() || number.parentheses || number.trailingMinus ||
            number.thousands.size() > (format.type == Type::Decimal ? 1U : 0U) || format.time.patterns.size() > 1)
            throw UnsupportedFeatureError(
                Message::tr("The column's format has no equivalent in Table Schema, so it is exported as text."));
        if (number.decimalMark != '.') field["decimalChar"] = std::string(1, number.decimalMark);
        if (!number.thousands.empty()) {
            field["groupChar"] = number.thousands.front();
            report_.addDifference(Message::tr("Table Schema allows a thousands separator anywhere in a number."));
        }
        if (!format.time.patterns.empty() && format.time.patterns[0].getText() != "iso")
            field["format"] = toStrftime(format.time.patterns[0]).format;
    }

    /// Table Schema parses a constraint value with the column's format.
    [[nodiscard]] Json formatValue(const Scalar& value, std::size_t column) const {
        const CellFormat& format = suite_.fields[column].format;
        if (format.type == Type::Text || format.type == Type::Boolean) return scalarToJson(value, format.type);
        if (format.type == Type::Integer && !value.number.toInt64())
            throw UnsupportedFeatureError(explainNoEquivalent());
        if (format.type == Type::Integer) return *value.number.toInt64();
        std::string text =
            format.type == Type::Decimal ? value.number.toString() : formatIso(value.number, format.type);
        if (format.type == Type::Decimal) {
            if (dumpJson(Json::parse(text)) == text) return Json::parse(text);
            std::ranges::replace(text, '.', format.number.decimalMark);
        } else if (fields_[column].contains("format")) {
            text = format.time.patterns[0].format(value.number, format.type, format.time.zone);
            if (parseCellText(text, format).number != value.number)
                throw UnsupportedFeatureError(explainNoEquivalent());
        } else if (format.type == Type::DateTime) {
            throw UnsupportedFeatureError(
                Message::tr("Table Schema cannot compare a time that has an offset with one that has none."));
        }
        return text;
    }

    void setConstraint(std::size_t column, const std::string& key, const Json& value) {
        Json& existing = fields_[column]["constraints"][key];
        if (!existing.is_null() && existing != value)
            throw UnsupportedFeatureError(Message::tr("A column can have only one %1 in Table Schema.").arg(key));
        existing = value;
    }

    void addBound(const ColumnCheck& check, const Bound& bound, bool isMin) {
        const Type type = check.kind == CheckKind::Length ? Type::Integer : suite_.fields[check.column].format.type;
        if (type == Type::Text) throw UnsupportedFeatureError(explainNoEquivalent());
        Scalar value = bound.value;
        if (type == Type::Integer)
            value.number = roundDecimal(value.number, 0, isMin == bound.isStrict ? Rounding::Down : Rounding::Up);
        if (bound.isStrict) {
            // Table Schema bounds are inclusive, so use the adjacent value.
            const Decimal step =
                type == Type::Decimal ? Decimal(1, 18) : Decimal(type == Type::Date ? secondsPerDay : 1);
            value.number = rowgate::add(value.number, isMin ? step : -step).value_or(value.number);
            if (type == Type::Decimal)
                report_.addDifference(
                    Message::tr("Its strict bound is exported as an inclusive bound, tightened by 1e-18."));
        }
        if (check.kind == CheckKind::Length) {
            setConstraint(check.column, isMin ? "minLength" : "maxLength", value.number.toInt64().value_or(0));
        } else {
            setConstraint(check.column, isMin ? "minimum" : "maximum", formatValue(value, check.column));
        }
    }

    void addCheck(const ColumnCheck& check) {
        const bool isText = suite_.fields[check.column].format.type == Type::Text;
        if (!check.guards.empty() || check.kind == CheckKind::Pair || check.kind == CheckKind::Null ||
            (check.isNegated && !isText))
            throw UnsupportedFeatureError(
                Message::tr("This format supports only simple column checks, which cannot express the test."));
        if (check.kind != CheckKind::NotNull) requireTyped(check.column);
        if (check.kind == CheckKind::NotNull) setConstraint(check.column, "required", true);
        if (check.bounds.min) addBound(check, *check.bounds.min, true);
        if (check.bounds.max) addBound(check, *check.bounds.max, false);
        Json values;
        std::vector<std::string> patterns;
        for (const Scalar& value : check.values) {
            values.push_back(formatValue(value, check.column));
            patterns.push_back(check.kind == CheckKind::Pattern ? value.text : sql::escapeRegex(value.text));
        }
        if (check.kind == CheckKind::InSet && !check.isNegated) {
            setConstraint(check.column, "enum", values);
        } else if (!patterns.empty()) {
            addPattern(check, toPythonRegex(join(patterns, "|")));
        }
    }

    /// A field has only one pattern, so previous patterns become lookaheads.
    void addPattern(const ColumnCheck& check, const std::string& regex) {
        Json& existing = fields_[check.column]["constraints"]["pattern"];
        existing = (existing.is_null() ? "" : "(?=" + getText(existing) + ")") +
                   (check.isNegated ? "(?!" + regex + ")[\\s\\S]*" : regex);
    }

    void requireTyped(std::size_t column) const {
        if (suite_.fields[column].format.type != Type::Text && fields_[column]["type"] == "string")
            throw UnsupportedFeatureError(
                Message::tr("The column's format has no equivalent in Table Schema, so it is exported as text."));
    }

    /// Throws `UnsupportedFeatureError` if `test` has a `where`, or a key column lost its type.
    [[nodiscard]] std::vector<std::string> getKeyNames(const Test& test) const {
        if (test.where) throw UnsupportedFeatureError(explainNoEquivalent());
        std::vector<std::string> names;
        for (const std::size_t column : test.columns) {
            requireTyped(column);
            names.push_back(suite_.fields[column].name);
        }
        return names;
    }

    void markRequired(const Test& test) {
        for (const std::size_t column : test.columns) setConstraint(column, "required", true);
    }

    void addKey(const Test& test, const KeyRule& rule) {
        const std::vector<std::string> names = getKeyNames(test);
        if (names.size() == 1 && !rule.matchesEmpty) {
            setConstraint(test.columns.front(), "unique", true);
        } else if (!rule.allowEmpty && !keys_.contains("primaryKey")) {
            keys_["primaryKey"] = names;
        } else {
            throw UnsupportedFeatureError(explainNoEquivalent());
        }
        if (rule.keep != KeyRule::Keep::First || !test.orderBy.empty())
            report_.addDifference(Message::tr("The first row of a duplicate key passes in Table Schema."));
        if (!rule.allowEmpty) markRequired(test);
    }

    void addColumns() {
        const bool hasOptional = !listColumnNames(Presence::Optional, suite_).empty();
        if (!keys_.contains("fieldsMatch"))
            keys_["fieldsMatch"] = suite_.allowNewColumns ? (hasOptional ? "partial" : "subset")
                                   : hasOptional          ? "superset"
                                                          : "equal";
        if (hasOptional)
            report_.addDifference(Message::tr("If one column is optional, all are optional in Table Schema."));
        if (suite_.allowNewColumns && !listColumnNames(Presence::Forbidden, suite_).empty())
            report_.addDifference(Message::tr("A new or forbidden column passes in the export."));
    }

    void addRowRule(const Test& test) {
        if (test.isTypeTest()) {
            addType(test.columns.front());
        } else {
            for (const ColumnCheck& check : splitIntoChecks(test)) addCheck(check);
        }
    }

    void addHeader(const HeaderRule& rule) {
        if (rule.position != 1U || rule.min || rule.max || suite_.allowNewColumns ||
            rule.names != listColumnNames(Presence::Required, suite_) || rule.names.size() != suite_.fields.size())
            throw UnsupportedFeatureError(explainNoEquivalent());
        keys_["fieldsMatch"] = "exact";
    }

    void addTest(const Test& test) {
        visitRule(
            test.rule, [&](const SchemaRule&) { addColumns(); },
            [](const RowShapeRule&) {},  // Every validator checks the row width.
            [&](const RowRule&) { addRowRule(test); }, [&](const KeyRule& rule) { addKey(test, rule); },
            [&](const ReferenceRule& rule) { addReference(test, rule); },
            [&](const HeaderRule& rule) { addHeader(rule); },
            [](const OneOf<PendingRule, OrderRule, QueryRule, TogetherRule, AggregateRule, RowCountRule, RowDriftRule,
                           ColumnDriftRule, SchemaMatchRule, DependencyRule, SpellingRule, OutlierRule,
                           UnresolvedRule> auto&) { throw UnsupportedFeatureError(explainNoEquivalent()); });
    }

    void addReference(const Test& test, const ReferenceRule& rule) {
        const LookupUse& use = test.lookups.front();
        // The lookup's columns after the key are those of `filled`.
        if (use.columns.size() > test.columns.size()) throw UnsupportedFeatureError(explainNoEquivalent());
        const std::vector<std::string> names = getKeyNames(test);
        keys_["foreignKeys"].push_back(
            {{"fields", names},
             {"reference", {{"resource", suite_.lookups[use.lookup].name}, {"fields", use.columns}}}});
        report_.addDifference(
            Message::tr("It is checked only in a package that has its lookup as a resource of that name."));
        if (!rule.allowEmpty) markRequired(test);
    }

    const Suite& suite_;
    ConversionReport& report_;
    Json fields_ = Json::array();
    Json keys_ = Json::object();
};

}  // namespace

std::string exportTableSchema(const LoadedSuite& loaded, ConversionReport& report) {
    SchemaWriter writer(loaded, report);
    convertEachTest(loaded, report, [&](const Test& test, const Settings& /*settings*/) { writer.writeTest(test); });
    reportHeaderDifferences(loaded.suite, report);
    if (loaded.suite.gate.maxBadRows || !loaded.suite.gate.allowEmpty)
        report.addOmission("gate", explainNoEquivalent());
    report.addDifference(
        Message::tr("The export does not trim text, and an unreadable cell fails only its type check. Python parses "
                    "the cells: it accepts NaN, inf, 1_000 and one-digit days, and requires seconds in a time."));
    Json schema = writer.buildSchema();
    schema["rowgateRemarks"] = report.formatLines();
    return dumpJson(schema) + '\n';
}

}  // namespace rowgate::interop
