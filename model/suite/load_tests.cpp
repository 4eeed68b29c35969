#include <algorithm>
#include <map>
#include <set>

#include "model/base/text.h"
#include "model/expr/builder.h"
#include "model/expr/clauses.h"
#include "model/suite/load_context.h"
#include "model/suite/yaml_write.h"

namespace rowgate {
namespace {

/// `expression` is empty unless the test is a `condition`.
Message appendWhereClause(const Message& sentence, const std::string& where, const std::string& expression,
                          const Scope& scope) {
    const std::optional<ClauseRule> condition = ClauseRule::parse(expression, scope);
    if (condition && condition->getNonEmptyFilter(scope) == where) return Message::tr("%1, unless blank").arg(sentence);
    const std::optional<ClauseRule> clauses = ClauseRule::parse(where, scope);
    return Message::tr("%1, where %2")
        .arg(sentence)
        .arg(clauses && clauses->premise.clauses.empty() ? clauses->conclusion.toMessage()
                                                         : Message::fromText(trimWhitespace(where)));
}

class TestLoader {
public:
    explicit TestLoader(LoadContext& context) : context_(context) {}

    void load() {
        for (const Test& test : suite_.tests) names_.insert(test.name);
        context_.forEachItem(root_["tests"], Origin::Part::Test, std::bind_front(&TestLoader::readTest, this));
        assignDefaultNames();
    }

private:
    static const TestKind& getKind(const YamlNode& node) {
        if (const TestKind* kind = findTestKind(node["kind"].text)) return *kind;
        std::vector<std::string> names;
        for (const TestKind& kind : getTestKinds()) names.emplace_back(kind.name);
        const Message error = node["kind"].isBlank()
                                  ? Message::tr("The test has no kind.")
                                  : Message::tr("%1 is not a kind of test.").arg(quote(node["kind"].text));
        throw ErrorListException({.text = Message::join({error, formatSuggestion(node["kind"].text, names)}),
                                  .line = std::max(node.span.line, node["kind"].span.line)});
    }

    [[nodiscard]] std::string getTestIdentity(const YamlNode& node, const Test& test, const Settings& settings) const {
        std::vector<std::string_view> verdictKeys{"name",   "description", "tags",
                                                  "action", "threshold",   "allow_no_rows"};
        if (!test.isRowLevel() && !test.needsMeasure(MeasureKind::Query)) {
            verdictKeys.insert(verdictKeys.end(), {"min", "max", "above", "below", "equals", "tolerance", "baseline",
                                                   "max_empty_change", "max_mean_change", "max_distribution_change"});
        }
        // Includes the date, because `TODAY()` depends on it.
        std::string identity = getNodeIdentity(node, verdictKeys) + std::to_string(scope_.now / secondsPerDay) +
                               suite_.asOf + context_.getColumnsIdentity(test.getUsedColumns(), settings);
        if (test.needsMeasure(MeasureKind::Query) || test.needsMeasure(MeasureKind::ColumnLists))
            identity += getNodeIdentity(root_["schema"], {});
        return identity;
    }

    void readTest(const YamlNode& node, const ResolvedSuite::Location& location) {
        const TestKind& kind = getKind(node);
        if (!context_.overrides.selectsTags(node["tags"].getTexts()) && !context_.resolved.params.empty() &&
            writeFlowYaml(node).contains("${")) {
            // The test is excluded from this run, so its unset param is not an error.
            suite_.tests.push_back({.name = node["name"].text,
                                    .kind = std::string(kind.name),
                                    .origin = location.origin,
                                    .sentence = kind.title,
                                    .tags = node["tags"].getTexts(),
                                    .rule = UnresolvedRule()});
            if (node["name"].isBlank()) defaultNames_[suite_.tests.size() - 1] = "valid_" + std::string(kind.name);
            return;
        }
        const Settings settings(node, getTestParameters(kind));
        const TestDefinition definition{settings, suite_, scope_, context_.resolveColumns(settings)};
        Test test{.name = settings.getText("name"),
                  .kind = std::string(kind.name),
                  .origin = location.origin,
                  .description = settings.getText("description"),
                  .tags = settings.getList("tags"),
                  .enabled = settings.getFlag("enabled"),
                  .columns = definition.columns,
                  .orderBy = context_.resolveColumns(settings, getOrderParameter().key),
                  .threshold = settings.getCappedLimit("threshold").value_or(Limit()),
                  .allowNoRows = settings.getFlag("allow_no_rows"),
                  .file = location.file,
                  .line = node.span.line};
        try {
            for (const std::size_t column : test.orderBy)
                build::checkOrdered(build::makeColumn(scope_.fields[column], column));
            LoweredTest lowered = kind.lower(definition);
            if (!test.orderBy.empty())
                lowered.sentence =
                    Message::tr("%1, in the order of %2").arg(lowered.sentence).arg(join(settings.getList("order_by")));
            test.sentence = std::move(lowered.sentence);
            test.rule = std::move(lowered.rule);
            test.lookups = std::move(lowered.lookups);
            test.satisfiability = lowered.satisfiability;
            test.columns.append_range(lowered.columns);
        } catch (const build::TypeError& mismatch) {
            settings.throwError("", mismatch.text);
        }
        test.action = settings.getChoice<Action>("action").value_or(test.isRowLevel() ? context_.tierAction
                                                                                      : context_.getTableAction());
        if (!test.isRowLevel() && test.action == Action::Drop)
            settings.throwError("action",
                                Message::tr("A test of the whole table has no rows to drop. Use warn or fail."));
        if (const auto* rule = std::get_if<RowRule>(&test.rule)) collectColumns(*rule->predicate, test.columns);
        if (settings.hasKey("where")) {
            test.where = definition.readCondition("where");
            test.sentence =
                appendWhereClause(test.sentence, settings.getText("where"), node["expression"].text, scope_);
        }
        test.identity = getTestIdentity(node, test, settings);
        if (test.name.empty()) {
            defaultNames_[suite_.tests.size()] =
                "valid_" + (definition.columns.empty() ? "" : definition.joinColumnNames("_") + "_") + test.kind;
        } else if (!names_.insert(test.name).second) {
            settings.throwError("name",
                                Message::join({Message::tr("Another test is already named %1.").arg(quote(test.name)),
                                               location.origin.part == Origin::Part::Included
                                                   ? Message::tr("Give the include a prefix.")
                                                   : Message()}));
        }
        suite_.tests.push_back(std::move(test));
    }

    /// Runs after all explicit names are registered, so that default names never displace them.
    void assignDefaultNames() {
        for (const auto& [index, stem] : defaultNames_) {
            std::string name = stem;
            for (int suffix = 2; !names_.insert(name).second; ++suffix) name = stem + "_" + std::to_string(suffix);
            suite_.tests[index].name = name;
        }
    }

    LoadContext& context_;
    const YamlNode& root_ = context_.root;
    Suite& suite_ = context_.suite;
    const Scope& scope_ = context_.scope;
    std::set<std::string> names_;
    std::map<std::size_t, std::string> defaultNames_;
};

}  // namespace

void loadTests(LoadContext& context) {
    TestLoader(context).load();
}

}  // namespace rowgate
