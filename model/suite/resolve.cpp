#include "model/suite/resolve.h"

#include <algorithm>
#include <functional>
#include <set>

#include "model/suite/edits.h"
#include "model/suite/load.h"
#include "model/suite/params.h"
#include "model/suite/sections.h"
#include "model/suite/test_kind.h"

namespace rowgate {

namespace {

using Part = Origin::Part;

/// The total over all rule files, which bounds the work on an untrusted suite.
constexpr std::size_t maxIncludes = 1000;

/// A rule file as loaded by one `include` entry.
struct Inclusion {
    Path path;
    YamlNode root;
    YamlNode entry;  // The `include` entry, with `columns` and `prefix`.
    Path includer;
    std::vector<Inclusion> children{};
};

struct IncludedTest {
    YamlNode test;
    Path file;
};

class SuiteResolver {
public:
    SuiteResolver(const YamlNode& root, Path path, const Overrides& overrides)
        : overrides_(overrides), path_(std::move(path)), result_{root} {}

    ResolvedSuite resolve() {
        YamlNode& root = result_.root;
        collectErrors(path_, [&] { params_.declare(root["params"]); });
        std::vector<Path> chain{weakly_canonical(absolute(path_.empty() ? "." : path_))};
        std::vector<Inclusion> inclusions = readIncludes(root, path_, chain);
        collectErrors(path_, [&] { params_.set(overrides_.params); });

        for (YamlNode& section : root.items) substituteSection(section);
        if (!overrides_.tier.empty()) root.set("tier", YamlNode::makeScalar(overrides_.tier));
        for (Inclusion& inclusion : inclusions) {
            for (IncludedTest& included : collectTests(inclusion)) {
                if (root["tests"].kind != YamlNode::Kind::List && !root["tests"].isBlank()) break;
                result_.testLocations.push_back({{Part::Included, includedCount_++}, std::move(included.file)});
                appendTest(root, std::move(included.test));
            }
        }
        for (const YamlNode& param : root["params"].items) {
            if (params_.isUsed(param.key)) continue;
            result_.warnings.push_back(
                {{Message::tr("Nothing uses the param %1.").arg(quote(param.key)), path_.string(), param.span.line},
                 {Part::Links}});
        }
        result_.params = params_.getValues();
        return std::move(result_);
    }

private:
    void addErrors(Errors errors, const Path& file, Origin origin = {Part::Links}) {
        for (Error& error : errors) {
            if (error.file.empty()) error.file = file.string();
            result_.errors.push_back({std::move(error), origin});
        }
    }

    void collectErrors(const Path& file, const std::function<void()>& callback) {
        if (const Result<void> result = tryInvoke(callback); !result) addErrors(result.error(), file);
    }

    Errors substituteTest(YamlNode& test) {
        const TestKind* kind = findTestKind(test["kind"].text);
        Errors errors = params_.substitute(test, kind == nullptr ? Parameters() : getTestParameters(*kind));
        if (!overrides_.selectsTags(test["tags"].getTexts()))
            std::erase_if(errors, [](const Error& item) { return item.cause == Error::Cause::MissingParameter; });
        return errors;
    }

    void substituteSection(YamlNode& section) {
        if (section.key == "tests" && section.kind == YamlNode::Kind::List) {
            for (YamlNode& test : section.items) {
                result_.testLocations.push_back({{Part::Test, result_.testLocations.size()}, path_});
                addErrors(substituteTest(test), path_, result_.testLocations.back().origin);
            }
        } else if (section.key == "fixes") {
            for (YamlNode& fix : section.items) addErrors(params_.substitute(fix), path_);
        } else if (section.key != "params" && section.key != "include") {
            addErrors(params_.substitute(section), path_);
        }
    }

    std::vector<Inclusion> readIncludes(const YamlNode& root, const Path& file, std::vector<Path>& chain) {
        const YamlNode& list = root["include"];
        std::vector<Inclusion> inclusions;
        for (YamlNode entry : list.kind == YamlNode::Kind::List || list.isBlank() ? list.items : std::vector{list}) {
            if (entry.kind == YamlNode::Kind::Scalar) {
                const YamlNode::Span span = entry.span;
                entry = YamlNode::makeMap({{"file", entry.text}});
                entry.span = entry.getOrInsert("file").span = span;
            }
            collectErrors(file, [&] { inclusions.push_back(readRuleFile(entry, file, chain)); });
        }
        return inclusions;
    }

    Inclusion readRuleFile(const YamlNode& entry, const Path& includer, std::vector<Path>& chain) {
        const Settings settings(entry, getIncludeParameters());
        const Path path = (includer.parent_path() / settings.getText("file")).lexically_normal();
        if (!is_regular_file(path))
            settings.throwError("file", Message::tr("There is no rule file %1.").arg(path.string()));
        if (const auto first = std::ranges::find(chain, canonical(path)); first != chain.end()) {
            std::vector<std::string> names;
            for (auto item = first; item != chain.end(); ++item) names.push_back(item->filename().string());
            names.push_back(names.front());
            settings.throwError("file", Message::tr("These files include each other: %1.").arg(join(names, " → ")));
        }
        if (result_.ruleFiles.size() >= maxIncludes)
            settings.throwError("file", Message::tr("A suite can include at most %1 files.").arg(maxIncludes));
        result_.ruleFiles.push_back(path);

        Inclusion inclusion{path, parseSuite(readSuiteText(path), path), entry, includer};
        collectErrors(path, [&] {
            const Settings topLevel(inclusion.root, getRuleFileParameters());
            params_.declare(inclusion.root["params"]);
            if (topLevel.getNode("tests").kind != YamlNode::Kind::List && !topLevel.getNode("tests").isBlank())
                topLevel.throwError("tests", Message::tr("A list is needed, with a dash before each item."));
        });
        chain.push_back(canonical(path));
        inclusion.children = readIncludes(inclusion.root, path, chain);
        chain.pop_back();
        return inclusion;
    }

    /// A lookup in the suite overrides one of the same name in a rule file. Rule files must not conflict.
    void importLookups(Inclusion& inclusion) {
        if (inclusion.root.find("lookups") == nullptr) return;
        addErrors(params_.substitute(inclusion.root.getOrInsert("lookups")), inclusion.path);
        rebasePaths(inclusion.root, inclusion.path, path_);
        for (YamlNode lookup : inclusion.root["lookups"].items) {
            const YamlNode* existing = result_.root["lookups"].find(lookup.key);
            if (existing == nullptr) {
                importedLookups_.insert(lookup.key);
                result_.root.getOrInsert("lookups").items.push_back(std::move(lookup));
                result_.root.getOrInsert("lookups").kind = YamlNode::Kind::Map;
            } else if (importedLookups_.contains(lookup.key) && *existing != lookup) {
                addErrors(
                    {{.text = Message::tr(
                                  "Another rule file has a different lookup named %1. Name the right one in the suite.")
                                  .arg(quote(lookup.key)),
                      .line = lookup.span.line}},
                    inclusion.path);
            }
        }
    }

    std::vector<IncludedTest> collectTests(Inclusion& inclusion) {
        importLookups(inclusion);
        std::vector<IncludedTest> tests;
        for (YamlNode test : inclusion.root["tests"].items) {
            addErrors(substituteTest(test), inclusion.path);
            tests.push_back({std::move(test), inclusion.path});
        }
        for (Inclusion& child : inclusion.children) std::ranges::move(collectTests(child), std::back_inserter(tests));

        addErrors(params_.substitute(inclusion.entry), inclusion.includer);
        const std::string& prefix = inclusion.entry["prefix"].text;
        ColumnRenamer renamer;
        for (const YamlNode& pair : inclusion.entry["columns"].items) renamer.newNames[toNameKey(pair.key)] = pair.text;
        for (auto& [test, file] : tests) {
            renamer.apply(test);
            if (!prefix.empty() && !test["name"].isBlank()) test.getOrInsert("name").text.insert(0, prefix);
        }
        for (const YamlNode& pair : inclusion.entry["columns"].items) {
            const auto inQuery = [&](const IncludedTest& item) {
                return containsWord(item.test["query"].text, pair.key);
            };
            const Message error = std::ranges::any_of(tests, inQuery)
                                      ? Message::tr("A query in %2 names %1, and a query's columns cannot be mapped.")
                                  : renamer.referencedNames.contains(toNameKey(pair.key))
                                      ? Message()
                                      : Message::tr("No test in %2 uses a column %1.");
            if (error.empty()) continue;
            addErrors(
                {{.text = error.arg(quote(pair.key)).arg(inclusion.path.filename().string()), .line = pair.span.line}},
                inclusion.includer);
        }
        return tests;
    }

    const Overrides& overrides_;
    Path path_;
    ResolvedSuite result_;
    Params params_;
    std::size_t includedCount_ = 0;
    std::set<std::string> importedLookups_;
};

}  // namespace

ResolvedSuite resolveSuite(const YamlNode& root, const Path& path, const Overrides& overrides) {
    return SuiteResolver(root, path, overrides).resolve();
}

}  // namespace rowgate
