#include <algorithm>
#include <ranges>

#include "model/base/text.h"
#include "model/source/cell_transform.h"
#include "model/suite/fixes.h"
#include "model/suite/load_context.h"

namespace rowgate {
namespace {

void readMappedValues(const Settings& settings, bool trim, Fix& fix) {
    const auto normalize = [&](const std::string& text) { return toNfc(trim ? trimWhitespace(text) : text); };
    if (settings.getNode("values").isBlank())
        settings.throwError("values", Message::tr("A map is required, as in {old: new}."));
    for (const YamlNode& pair : settings.getNode("values").items) {
        if (fix.values.emplace(normalize(pair.key), normalize(pair.text)).first->second != normalize(pair.text))
            settings.throwError("values", Message::tr("One value has two different replacements."));
    }
}

void readRegexReplace(const Settings& settings, Fix& fix) {
    if (settings.getNode("with").kind != YamlNode::Kind::Scalar)
        settings.throwError("with",
                            Message::tr("One value is needed. Put quotes around a value that starts with a bracket."));
    fix.regex = toNfc(settings.getText("regex"));
    fix.replacement = settings.getText("with");
    if (const Message error = CellTransform::validateRegex(fix.regex); !error.empty())
        settings.throwError("regex", error);
    if (const Message error = CellTransform::validateReplacement(fix.regex, fix.replacement); !error.empty())
        settings.throwError("with", error);
}

void readSplit(const LoadContext& context, const Settings& settings, Fix& fix) {
    const Suite& suite = context.suite;
    fix.separator = toNfc(settings.getText("separator"));
    fix.splitsAtLast = settings.getText("at") == "last";
    fix.targetColumns = context.resolveColumns(settings, "into");
    if (fix.targetColumns.size() != 2) settings.throwError("into", Message::tr("A split needs two new columns."));
    for (const std::size_t column : fix.targetColumns) {
        const auto usesColumn = [&](const Fix& earlier) {
            return earlier.column == column || std::ranges::contains(earlier.targetColumns, column);
        };
        if (column != fix.column && !suite.columns[column].position && std::ranges::none_of(suite.fixes, usesColumn))
            continue;
        settings.throwError(
            "into", Message::tr("%1 must be a new column: one with no position, which no fix before this one uses.")
                        .arg(quote(suite.fields[column].name)));
    }
}

Fix readFix(const LoadContext& context, const YamlNode& node) {
    // `kind` is validated first, as the other keys depend on it.
    YamlNode kindOnly = node;
    std::erase_if(kindOnly.items, [](const YamlNode& item) { return item.key != "kind"; });
    Fix fix{Settings(kindOnly, {getFixKindParameter()}).getChoice<Fix::Kind>("kind").value_or(Fix::Kind::Map)};
    const Settings settings(node, getFixParameters(fix.kind));
    fix.column = context.resolveColumns(settings, "column").front();
    if (fix.kind == Fix::Kind::Map) readMappedValues(settings, context.suite.read.trim, fix);
    if (fix.kind == Fix::Kind::RegexReplace) readRegexReplace(settings, fix);
    if (fix.kind == Fix::Kind::Case)
        fix.targetCase = settings.getChoice<Fix::TargetCase>("to").value_or(fix.targetCase);
    if (fix.kind == Fix::Kind::Split) readSplit(context, settings, fix);
    std::vector<std::size_t> columns = fix.targetColumns;
    columns.push_back(fix.column);
    for (const std::size_t column : columns) {
        if (context.suite.columns[column].presence != Presence::Forbidden) continue;
        settings.throwError("", Message::tr("%1 is a forbidden column, so no fix can use it.")
                                    .arg(quote(context.suite.fields[column].name)));
    }
    return fix;
}

/// A column is sensitive if one of its parts is, and all parts of a sensitive column are.
void propagateSensitivity(Suite& suite) {
    for (const Fix& fix : suite.fixes | std::views::reverse)
        suite.columns[fix.column].sensitive |= suite.isSensitive(fix.targetColumns);
    for (const Fix& fix : suite.fixes) {
        for (const std::size_t column : fix.targetColumns)
            suite.columns[column].sensitive |= suite.columns[fix.column].sensitive;
    }
}

}  // namespace

void loadFixes(LoadContext& context) {
    Suite& suite = context.suite;
    context.forEachItem(context.root["fixes"], Origin::Part::Links,
                        [&](const YamlNode& node, const ResolvedSuite::Location& /*location*/) {
                            suite.fixes.push_back(readFix(context, node));
                        });
    propagateSensitivity(suite);
    // The source's header does not have the added columns.
    for (const Fix& fix : suite.fixes) {
        for (const std::size_t column : fix.targetColumns)
            std::erase(suite.read.expectedNames, suite.columns[column].headers);
    }
}

}  // namespace rowgate
