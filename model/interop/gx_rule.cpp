#include "model/interop/gx_rule.h"

#include "model/expr/tokens.h"
#include "model/interop/dialects.h"

namespace rowgate::interop {

GxRule::GxRule(const Json& expectation, const Json& parameters, SuiteBuilder& target)
    : builder(target), expectation_(expectation), arguments_(getMember(expectation, "kwargs")) {
    for (Json& value : arguments_) {
        if (!value.contains("$PARAMETER")) continue;
        const std::string name = getText(value["$PARAMETER"]);
        if (!parameters.contains(name))
            throw UnsupportedFeatureError(Message::tr("The file gives no value for %1.").arg(quote(name)));
        builder.report.addDifference(Message::tr("Its parameter is fixed at the value that the file gives."));
        value = parameters[name];
    }
}

const Json& GxRule::operator[](const std::string& key) {
    usedKeys_.insert(key);
    return getMember(arguments_, key);
}

void GxRule::rejectUnusedArguments() const {
    static const std::set<std::string> ignoredKeys{"result_format",
                                                   "catch_exceptions",
                                                   "include_config",
                                                   "meta",
                                                   "batch_id",
                                                   "notes",
                                                   "description",
                                                   "condition_parser",
                                                   "id",
                                                   "rendered_content",
                                                   "output_strftime_format"};
    for (const auto& [key, value] : arguments_.items()) {
        if (!usedKeys_.contains(key) && !ignoredKeys.contains(key) && !value.is_null() && value != false)
            throw UnsupportedFeatureError(Message::tr("%1 has no equivalent in Rowgate.").arg(quote(key)));
    }
}

std::string GxRule::getColumn(const std::string& key) {
    std::string name = getText((*this)[key]);
    builder.declareColumn(name);
    return name;
}

std::vector<std::string> GxRule::getColumnList() {
    std::vector<std::string> names = getTexts((*this)["column_list"]);
    for (const std::string& name : names.empty() ? std::vector<std::string>(1) : names) builder.declareColumn(name);
    return names;
}

GxRule::Keys GxRule::getBounds(const std::string& column) {
    Keys keys;
    for (const std::string side : {"min", "max"}) {
        const Json& value = (*this)[side + "_value"];
        const bool isStrict = getBool((*this)["strict_" + side]);
        if (value.is_null()) continue;
        if (column.empty()) std::ignore = value.get<double>();
        keys.emplace_back(!isStrict ? side : side == "min" ? "above" : "below", getText(value));
        if (!column.empty()) builder.requireType(column, inferValueType(getText(value), value.is_string()));
    }
    return keys;
}

std::vector<std::string> GxRule::getValueSet() {
    const std::string name = getColumn();
    std::vector<std::string> texts;
    std::set<Type> types;
    for (const Json& value : getItems((*this)["value_set"])) {
        const std::string text = getText(value);
        if (value.is_string() && text.empty())
            builder.report.addDifference(Message::tr("An empty string is an empty cell in Rowgate, which passes."));
        if (text.empty()) continue;
        if (!std::ranges::contains(texts, text)) texts.push_back(text);
        types.insert(inferValueType(text, value.is_string()));
    }
    const bool isMixed = types.size() > 1 && (types.contains(Type::Decimal) || types.contains(Type::Boolean));
    if (isMixed)
        builder.report.addDifference(Message::tr("Its list mixes value types, so cells are compared as text."));
    if (!types.empty()) builder.requireEqualityType(name, isMixed ? Type::Text : *types.begin());
    return texts;
}

std::string GxRule::formatLiteral(const Json& value, const std::string& column) {
    builder.requireEqualityType(column, inferValueType(getText(value), value.is_string()));
    return value.is_string() ? quoteSql(getText(value), '\'') : getText(value);
}

std::string GxRule::getRowFilter(const std::vector<std::string>& columns, const std::string& defaultValue) {
    const std::string rule = getText((*this)["ignore_row_if"], defaultValue);
    if (rule == "never" || rule == "neither") return "";
    const bool needsAll = rule == "either_value_is_missing" || rule == "any_value_is_missing";
    if (!needsAll && rule != defaultValue)
        throw UnsupportedFeatureError(Message::tr("%1 has no equivalent in Rowgate.").arg(quote(rule)));
    std::vector<std::string> conditions;
    for (const std::string& name : columns) conditions.push_back(quoteColumnName(name) + " IS NOT NULL");
    return join(conditions, needsAll ? " AND " : " OR ");
}

std::string GxRule::getThreshold() {
    const Json& given = (*this)["mostly"];
    const std::optional<Decimal> mostly = given.is_null() ? Decimal(1) : parsePlainNumber(given.dump());
    const auto complement = mostly ? rowgate::add(Decimal(1), -*mostly) : std::nullopt;
    if (!complement || mostly->isNegative() || complement->isNegative())
        throw UnsupportedFeatureError(Message::tr("Its mostly is not a fraction from 0 to 1."));
    return complement->isZero()
               ? ""
               : roundDecimal(Decimal(complement->getUnscaled(), complement->getScale() - 2), 9, Rounding::Up)
                         .normalize()
                         .toString() +
                     "%";
}

void GxRule::addRowTest(YamlNode test, const std::string& where) {
    setOrErase(test, "threshold", YamlNode::makeScalar(getThreshold()));
    addTest(std::move(test), where);
}

void GxRule::addNonNullTest(YamlNode test) {
    const bool needsWhere = test["kind"].text == "condition" || !getThreshold().empty();
    addRowTest(std::move(test), needsWhere ? quoteColumnName(getColumn()) + " IS NOT NULL" : "");
}

std::string GxRule::translateRowCondition(const Json& condition) {
    if (!condition.is_object()) {
        const std::string text = getText(condition);
        if (text.empty()) return {};
        const std::string parser = getText((*this)["condition_parser"], "great_expectations");
        if (parser != "spark" && parser != "pandas" && !parser.starts_with("great_expectations"))
            throw UnsupportedFeatureError(Message::tr("%1 has no equivalent in Rowgate.").arg(quote(parser)));
        return parser == "spark" ? translateSparkCondition(text, builder) : translatePandasCondition(text, builder);
    }
    // Since GX 1.9, a condition is serialized as a tree.
    const std::string type = getText(getMember(condition, "type"));
    if (type == "pass_through") return translateRowCondition(getMember(condition, "pass_through_filter"));
    if (type == "and" || type == "or") {
        std::vector<std::string> parts;
        for (const Json& part : getItems(getMember(condition, "conditions")))
            parts.push_back("(" + translateRowCondition(part) + ")");
        return join(parts, type == "and" ? " AND " : " OR ");
    }
    if (type != "comparison" && type != "nullity")
        throw UnsupportedFeatureError(Message::tr("%1 has no equivalent in Rowgate.").arg(quote(type)));
    const std::string name = getText(getMember(getMember(condition, "column"), "name"));
    builder.declareColumn(name);
    if (type == "nullity")
        return quoteColumnName(name) + (getBool(getMember(condition, "is_null")) ? " IS NULL" : " IS NOT NULL");
    return translateComparison(name, getText(getMember(condition, "operator")), getMember(condition, "parameter"));
}

std::string GxRule::translateComparison(const std::string& name, const std::string& op, const Json& parameter) {
    const bool isList = op == "IN" || op == "NOT_IN";
    const bool isOrdering = op == "<" || op == "<=" || op == ">" || op == ">=";
    if (!isList && !isOrdering && op != "==" && op != "!=")
        throw UnsupportedFeatureError(Message::tr("%1 has no equivalent in Rowgate.").arg(quote(op)));
    if (isOrdering) builder.requireType(name, inferValueType(getText(parameter), parameter.is_string()));
    std::vector<std::string> values;
    for (const Json& value : isList ? getItems(parameter) : Json::array_t{parameter})
        values.push_back(formatLiteral(value, name));
    if (values.empty()) return op == "IN" ? "FALSE" : "TRUE";
    const std::string comparison =
        quoteColumnName(name) +
        (isList ? (op == "IN" ? " IN (" : " NOT IN (") + join(values) + ")" : " " + op + " " + values.front());
    // In pandas, a missing value is unequal to every value.
    return op == "!=" || op == "NOT_IN" ? "(" + comparison + ") IS NOT FALSE" : comparison;
}

void GxRule::addTest(YamlNode test, const std::string& where) {
    const std::string rowCondition = translateRowCondition((*this)["row_condition"]);
    setOrErase(
        test, "where",
        YamlNode::makeScalar(rowCondition.empty() || where.empty() ? rowCondition + where
                                                                   : "(" + rowCondition + ") AND (" + where + ")"));
    const std::string severity =
        toNameKey(getText(getAnyMember(expectation_, {"severity"}), getText((*this)["severity"], "critical")));
    const bool warns =
        severity != "critical" || getMember(getMember(getMember(expectation_, "meta"), "rowgate"), "action") == "warn";
    if (warns) test.set("action", YamlNode::makeScalar("warn"));
    if (const Json& text = getMember(expectation_, "description"); text.is_string())
        setOrErase(test, "description", YamlNode::makeScalar(getText(text)));
    builder.addTest(std::move(test));
}

void GxRule::skipAsNoOp() {
    usedKeys_.insert({"mostly", "row_condition", "strict_min", "strict_max"});
    builder.report.addDifference(Message::tr("It always passes, so it needs no test."));
}

void GxRule::rejectRowOptions() {
    const bool hasMostly = !getThreshold().empty();
    if (hasMostly || (*this)["row_condition"].is_object() || !getText((*this)["row_condition"]).empty())
        throw UnsupportedFeatureError(
            Message::tr("%1 is not supported for this expectation.").arg(hasMostly ? "mostly" : "row_condition"));
}

}  // namespace rowgate::interop
