#include <algorithm>
#include <map>
#include <set>

#include "model/base/text.h"
#include "model/expr/builder.h"
#include "model/suite/kinds/kinds.h"
#include "model/suite/load_context.h"
#include "model/suite/sections.h"

namespace rowgate {
namespace {

class SchemaLoader {
public:
    explicit SchemaLoader(LoadContext& context) : context_(context) {}

    void load() {
        context_.collectErrors({}, [&] { loadReadSection(); });
        context_.collectErrors({Origin::Part::Schema}, [&] { readSchema(); });
        context_.forEachItem(root_["schema"]["columns"], Origin::Part::Column,
                             std::bind_front(&SchemaLoader::readColumn, this));
        readLookups();
        scope_ = {suite_.fields, suite_.now};
        if (!suite_.read.totalColumns.empty()) context_.collectErrors({}, [&] { checkTotalColumns(); });
        addSchemaTests();
    }

private:
    void loadReadSection() {
        const Settings read(root_["read"], getReadParameters());
        suite_.read = parseReadOptions(read);
        nullValues_ = read.getList("null_values");
    }

    void checkTotalColumns() const {
        const Settings read(root_["read"], getReadParameters());
        for (const std::string& name : suite_.read.totalColumns) {
            const std::optional<std::size_t> column = scope_.findColumn(name);
            if (!column) read.throwError("total_columns", scope_.describeUnknownColumn(name));
            if (!isNumber(suite_.fields[*column].format.type))
                read.throwError("total_columns", Message::tr("%1 needs a number type in the schema.").arg(quote(name)));
        }
    }

    void readSchema() {
        if (root_.find("schema") == nullptr) return;
        const Settings schema(root_["schema"], getSchemaParameters());
        if (schema.getNode("columns").isBlank())
            schema.throwError("columns", Message::tr("The schema needs at least one column."));
        suite_.allowNewColumns = schema.getFlag("allow_new_columns");
        schemaAction_ = schema.getChoice<Action>("action");
        schemaThreshold_ = schema.getCappedLimit("threshold").value_or(Limit());
    }

    void readColumn(const YamlNode& node, const ResolvedSuite::Location& location) {
        const Origin origin = location.origin;
        // An invalid column keeps its index and name, so that its tests can still be validated.
        Field& field = suite_.fields.emplace_back(Field{node["name"].text});
        ColumnRules& rules = suite_.columns.emplace_back();
        const auto* type = std::ranges::find(typeNames, node["type"].text);
        if (type != typeNames.end()) field.format.type = static_cast<Type>(type - typeNames.begin());

        const Settings column(node, getSchemaColumnParameters());
        field = parseField(column, nullValues_);
        rules = parseColumnRules(column);
        rules.identity = getNodeIdentity(node, {"description", "nullable"}) + getNodeIdentity(root_["read"], {});
        for (const std::string& header : rules.headers) {
            const std::size_t owner = headerOwners_.emplace(toNameKey(header), origin.index).first->second;
            if (owner != origin.index)
                column.throwError(
                    "name",
                    Message::tr("The schema has %1 twice. Column names are case-insensitive.").arg(quote(header)));
        }
        if (rules.position && !positions_.insert(*rules.position).second)
            column.throwError("position", Message::tr("Another column has this position."));
        if (!rules.position) suite_.read.expectedNames.push_back(rules.headers);
    }

    void readLookups() {
        const YamlNode& section = root_["lookups"];
        if (section.kind != YamlNode::Kind::Map && !section.isBlank()) {
            context_.collectErrors({Origin::Part::Links}, [&] {
                throw ErrorListException({.text = Message::tr("A map is required, as in {customers: customers.csv}."),
                                          .line = section.span.line});
            });
            return;
        }
        for (const YamlNode& node : section.items) {
            // An invalid lookup keeps its name, so that its tests can still be validated.
            Lookup& lookup = suite_.lookups.emplace_back(Lookup{node.key});
            context_.collectErrors({Origin::Part::Links},
                                   [&] { lookup = parseLookup(node, suite_.path, nullValues_); });
        }
        context_.collectErrors({Origin::Part::Links}, [&] { replaceLookups(suite_, context_.overrides); });
    }

    void addSchemaTests() {
        suite_.tests.push_back({.name = "schema",
                                .kind = "schema",
                                .origin = {Origin::Part::Schema},
                                .sentence = Message::tr("The columns must match the schema"),
                                .action = context_.getTableAction(),
                                .rule = SchemaRule()});
        const auto add = [&](std::string kind, Origin origin, LoweredTest lowered) {
            const bool isColumnTest = origin.part == Origin::Part::Column;
            suite_.tests.push_back(
                {.name = "valid_" + (isColumnTest ? suite_.fields[origin.index].name + "_" : "") + kind,
                 .kind = std::move(kind),
                 .origin = origin,
                 .sentence = std::move(lowered.sentence),
                 .action = schemaAction_.value_or(context_.tierAction),
                 .rule = std::move(lowered.rule),
                 .columns = isColumnTest ? std::vector{origin.index} : std::vector<std::size_t>(),
                 .threshold = schemaThreshold_,
                 .allowNoRows = true});
            Test& test = suite_.tests.back();
            test.identity = test.kind + (isColumnTest ? suite_.columns[origin.index].identity : "");
        };
        add("row_shape", {Origin::Part::Schema},
            {Message::tr("Each row must have the header's shape"), RowShapeRule()});
        const Settings noSettings(root_[""], {});
        for (std::size_t index = 0; index < suite_.fields.size(); ++index) {
            if (suite_.columns[index].presence == Presence::Forbidden) continue;
            const TestDefinition column{noSettings, suite_, scope_, {index}};
            if (const Type type = column.getField().format.type; type != Type::Text) {
                add("type", {Origin::Part::Column, index},
                    {Message::tr("%1 must be %2").arg(column.joinColumnNames()).arg(describe(type)),
                     RowRule{build::makeNot(build::makeHasState(column.buildColumn(), State::Unreadable)),
                             RowRule::Form::Type}});
            }
            if (!suite_.columns[index].nullable)
                add("not_null", {Origin::Part::Column, index}, kinds::lowerNotNull(column));
        }
    }

    LoadContext& context_;
    const YamlNode& root_ = context_.root;
    Suite& suite_ = context_.suite;
    Scope& scope_ = context_.scope;
    std::optional<Action> schemaAction_;
    Limit schemaThreshold_;
    std::vector<std::string> nullValues_;
    std::map<std::string, std::size_t> headerOwners_;
    std::set<std::size_t> positions_;
};

}  // namespace

void loadSchema(LoadContext& context) {
    SchemaLoader(context).load();
}

}  // namespace rowgate
