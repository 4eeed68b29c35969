#include "model/interop/export_common.h"

namespace rowgate::interop {

void convertEachTest(const LoadedSuite& loaded, ConversionReport& report,
                     const std::function<void(const Test&, const Settings&)>& convert) {
    const YamlNode empty = YamlNode::makeMap();
    std::size_t nodeIndex = 0;
    std::size_t convertedCount = 0;
    for (const Test& test : loaded.suite.tests) {
        const YamlNode& node = test.isExplicit() ? loaded.resolved.root["tests"].items[nodeIndex++] : empty;
        const Message reason = report.convertRule(test.name, [&] {
            if (!test.enabled)
                throw UnsupportedFeatureError(test.isExcluded ? Message::tr("Its tags leave it out of this run.")
                                                              : Message::tr("It is switched off."));
            convert(test,
                    Settings(node, test.isExplicit() ? getTestParameters(*findTestKind(test.kind)) : Parameters()));
        });
        convertedCount += reason.empty() ? 1 : 0;
    }
    report.requireConvertedRules(loaded.suite.path.string(), convertedCount);
}

Message explainNoEquivalent() {
    return Message::tr("This format has no equivalent.");
}

Message explainUnsupported(const Test& test) {
    return test.lookups.empty() ? explainNoEquivalent() : Message::tr("It needs another table.");
}

Message explainParsingOnly() {
    return Message::tr("It checks file parsing, but the export runs on a table that is already typed.");
}

Message explainOtherSource(const std::string& name) {
    return Message::tr("It applies to the table %1, which needs its own suite. Import the file again for that table.")
        .arg(quote(name));
}

void reportHeaderDifferences(const Suite& suite, ConversionReport& report) {
    for (std::size_t index = 0; index < suite.columns.size(); ++index) {
        const ColumnRules& rules = suite.columns[index];
        if (rules.position || rules.headers.size() > 1)
            report.addDifference(suite.fields[index].name,
                                 Message::tr("The export matches this column only by its name."));
        const bool isUsed = std::ranges::any_of(
            suite.tests, [&](const Test& test) { return std::ranges::contains(test.getUsedColumns(), index); });
        if (rules.presence == Presence::Optional && isUsed)
            report.addDifference(
                suite.fields[index].name,
                Message::tr("The column is optional, but its tests fail in the export if it is absent."));
    }
}

std::vector<std::string> listColumnNames(Presence presence, const Suite& suite) {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < suite.columns.size(); ++index) {
        if (suite.columns[index].presence == presence) names.push_back(suite.fields[index].name);
    }
    return names;
}

Json scalarToJson(const Scalar& value, Type type) {
    if (type == Type::Text) return value.text;
    if (type == Type::Boolean) return value.boolean;
    return isNumber(type) ? Json::parse(value.number.toString()) : Json(formatIso(value.number, type));
}

Bounds getAggregateBounds(const Suite& suite, const Test& test, const Settings& settings,
                          const Aggregation& aggregation) {
    if (settings.hasKey("equals_table")) throw UnsupportedFeatureError(Message::tr("It needs another table."));
    const bool isCount = aggregation.function >= Statistic::Count;
    CellFormat format = isCount ? CellFormat{.type = Type::Decimal} : suite.fields[test.columns.front()].format;
    if (isNumber(format.type)) format.type = Type::Decimal;
    const Limit tolerance = settings.getTolerance("tolerance").value_or(Limit());
    const auto readBound = [&](const std::array<std::string_view, 3>& keys, bool isMin) -> std::optional<Bound> {
        const auto* key = std::ranges::find_if(keys, [&](std::string_view item) { return settings.hasKey(item); });
        if (key == keys.end()) return {};
        if (const std::optional<Scalar> end =
                *key == "max" || *key == "above" ? getEndOfDay(settings.getText(*key), format) : std::nullopt)
            return Bound{*end, format.type, !isMin};
        Scalar value = parseLiteral(settings.getText(*key), format).value();
        const Decimal margin = tolerance.toAbsolute(value.number);
        value.number = add(value.number, isMin ? -margin : margin).value_or(value.number);
        if (isCount && key != &keys.back())
            value.number = roundDecimal(value.number, 0, isMin ? Rounding::Up : Rounding::Down);
        return Bound{value, format.type, key == &keys.back()};
    };
    return {readBound({"equals", "min", "above"}, true), readBound({"equals", "max", "below"}, false)};
}

}  // namespace rowgate::interop
