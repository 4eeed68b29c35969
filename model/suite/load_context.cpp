#include "model/suite/load_context.h"

#include <algorithm>

#include "model/base/text.h"
#include "model/suite/yaml_write.h"

namespace rowgate {

LoadContext::LoadContext(const YamlNode& source, const Path& path, const Overrides& runOverrides)
    : overrides(runOverrides), resolved(resolveSuite(source, path, runOverrides)) {
    suite.path = path;
    suite.ruleFiles = resolved.ruleFiles;
    suite.params = resolved.params;
}

void LoadContext::collectErrors(Origin origin, const std::function<void()>& read, const Path& file) {
    const Result<void> result = tryInvoke(read);
    if (result) return;
    for (Error error : result.error()) {
        error.file = (file.empty() ? suite.path : file).string();
        // Skip follow-on errors on a line where param substitution already failed.
        const auto isReported = [&](const SuiteDiagnostic& reported) {
            return reported.error.line == error.line && reported.error.file == error.file;
        };
        if (std::ranges::any_of(resolved.errors, isReported)) continue;
        if (origin.part == Origin::Part::Included) error.formText = Message::fromText(error.describe());
        errors.push_back(
            {std::move(error), origin.part == Origin::Part::Included ? Origin{Origin::Part::Links} : origin});
    }
}

void LoadContext::forEachItem(const YamlNode& list, Origin::Part part, const ItemReader& read) {
    if (list.kind != YamlNode::Kind::List && !list.isBlank()) {
        collectErrors({}, [&] {
            throw ErrorListException(
                {.text = Message::tr("%1 must be a list, with a dash before each item.").arg(quote(list.key)),
                 .line = list.span.line});
        });
        return;
    }
    for (std::size_t index = 0; index < list.items.size(); ++index) {
        const ResolvedSuite::Location location =
            part == Origin::Part::Test
                ? resolved.testLocations[index]
                : ResolvedSuite::Location{{part, part == Origin::Part::Links ? 0 : index}, suite.path};
        collectErrors(location.origin, [&] { read(list.items[index], location); }, location.file);
    }
}

std::vector<std::size_t> LoadContext::resolveColumns(const Settings& settings, std::string_view onlyKey) const {
    std::vector<std::size_t> columns;
    for (const Parameter& parameter : settings.getParameters()) {
        if (parameter.shape != Parameter::Shape::Column && parameter.shape != Parameter::Shape::Columns) continue;
        if (onlyKey.empty() ? parameter.key == getOrderParameter().key : parameter.key != onlyKey) continue;
        const std::ptrdiff_t first = std::ssize(columns);
        for (const std::string& name : settings.getList(parameter.key)) {
            const std::optional<std::size_t> index = scope.findColumn(name);
            if (!index) settings.throwError(parameter.key, scope.describeUnknownColumn(name));
            if (std::find(columns.begin() + first, columns.end(), *index) != columns.end())
                settings.throwError(parameter.key, Message::tr("%1 is named twice.").arg(quote(name)));
            columns.push_back(*index);
        }
    }
    return columns;
}

std::string LoadContext::getColumnsIdentity(const std::vector<std::size_t>& columns, const Settings& settings) const {
    std::string identity;
    for (const std::size_t index : columns) {
        identity += suite.columns[index].identity;
        if (suite.columns[index].presence != Presence::Forbidden) continue;
        settings.throwError(
            "", Message::tr("%1 is a forbidden column, so no test can use it.").arg(quote(suite.fields[index].name)));
    }
    return identity;
}

std::string getNodeIdentity(YamlNode node, const std::vector<std::string_view>& ignoredKeys) {
    for (const std::string_view key : ignoredKeys) node.erase(key);
    return writeYaml(node);
}

}  // namespace rowgate
