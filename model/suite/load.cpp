#include "model/suite/load.h"

#include <algorithm>
#include <tuple>

#include "model/base/text.h"
#include "model/source/address.h"
#include "model/suite/load_context.h"
#include "model/suite/sections.h"
#include "model/suite/waiver.h"

namespace rowgate {
namespace {

constexpr std::size_t maxSuiteBytes = std::size_t{16} << 20U;

void readTopLevel(LoadContext& context) {
    const Settings settings(context.root, getSuiteParameters());
    context.suite.name = settings.hasKey("name") ? settings.getText("name") : context.suite.path.stem().string();
    if (settings.hasKey("table"))
        context.suite.table = resolveTablePath(context.suite.path.parent_path(), settings.getText("table"));
    // The `tier` choices have the same order as `Action`.
    context.tierAction = settings.getChoice<Action>("tier").value_or(Action::Fail);
}

}  // namespace

const Suite& LoadedSuite::getValidSuite() const {
    if (errors.empty()) return suite;
    Errors result;
    for (const SuiteDiagnostic& entry : errors) result.push_back(entry.error);
    throw ErrorListException(std::move(result));
}

std::string readSuiteText(const Path& path) {
    std::string text = File::open(path)->read(0, maxSuiteBytes + 1);
    if (text.size() > maxSuiteBytes) {
        throw ErrorListException(
            {Message::tr("This is larger than a suite can be (%1 MB). Give the suite first and the table second.")
                 .arg(maxSuiteBytes >> 20U),
             path.string()});
    }
    return text;
}

YamlNode parseSuite(std::string_view text, const Path& path) {
    Result<YamlNode> root = tryInvoke([&] { return parseYaml(text); });
    if (!root) {
        root.error().front().file = path.string();
        throw ErrorListException(root.error());
    }
    const YamlNode* version = root->find("rowgate");
    if (version == nullptr) {
        throw ErrorListException(
            {Message::tr("This is not a suite: a suite is YAML that starts with the line rowgate: %1.")
                 .arg(suiteFormatVersion),
             path.string(), 1});
    }
    if (version->text != std::to_string(suiteFormatVersion)) {
        throw ErrorListException(
            {Message::tr("The suite is in format %1, and this Rowgate reads format %2. Use a newer Rowgate.")
                 .arg(quote(version->text))
                 .arg(suiteFormatVersion),
             path.string(), version->span.line});
    }
    return std::move(*root);
}

LoadedSuite loadSuite(const YamlNode& root, const Path& path, const Overrides& overrides) {
    using Part = Origin::Part;
    LoadContext context(root, path, overrides);
    Suite& suite = context.suite;
    std::vector<SuiteDiagnostic>& errors = context.errors;
    context.collectErrors({}, [&] { readTopLevel(context); });
    context.collectErrors({Part::Links}, [&] { setClock(suite, overrides); });
    loadSchema(context);
    loadFixes(context);
    loadTests(context);
    context.collectErrors({}, [&] { loadGate(context); });
    if (errors.empty()) {
        context.forEachItem(context.root["waivers"], Part::Links,
                            [&](const YamlNode& node, const ResolvedSuite::Location& /*location*/) {
                                suite.waivers.push_back(parseWaiver(node, suite));
                            });
    }
    if (errors.empty()) context.collectErrors({Part::Links}, [&] { selectTests(suite, overrides); });
    std::ranges::stable_sort(errors, {}, [&](const SuiteDiagnostic& entry) {
        return std::tuple(entry.error.file != suite.path, entry.error.file, entry.error.line);
    });
    return {std::move(suite), std::move(errors), std::move(context.resolved)};
}

LoadedSuite loadSuiteFile(const Path& path, const Overrides& overrides) {
    return loadSuite(parseSuite(readSuiteText(path), path), path, overrides);
}

Suite readSuite(const Path& path, const Overrides& overrides) {
    return loadSuiteFile(path, overrides).getValidSuite();
}

}  // namespace rowgate
