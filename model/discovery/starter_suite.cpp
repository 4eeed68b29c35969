#include "model/discovery/starter_suite.h"

#include <algorithm>
#include <map>

#include "model/base/text.h"
#include "model/suite/load.h"
#include "model/suite/yaml_write.h"
#include "model/value/format_inference.h"

namespace rowgate {
void setFormat(YamlNode& column, const CellFormat& format) {
    for (const char* key :
         {"type", "decimal_mark", "thousands", "symbols", "negatives", "format", "true_values", "false_values"})
        column.erase(key);
    for (const FormatOption& option : getFormatOptions(format)) {
        column.set(option.key,
                   option.isList ? YamlNode::makeList(option.values) : YamlNode::makeScalar(option.values.front()));
    }
}

YamlNode createColumnNode(const ColumnGuess& guess) {
    YamlNode column = YamlNode::makeMap({{"name", guess.name}});
    if (guess.byPosition) column.set("position", YamlNode::makeScalar(std::to_string(guess.position + 1)));
    setFormat(column, guess.getFormat());
    return column;
}

YamlNode createSchemaNode(const std::vector<ColumnGuess>& guesses) {
    YamlNode columns = YamlNode::makeList();
    for (const ColumnGuess& guess : guesses) columns.items.push_back(createColumnNode(guess));
    YamlNode schema = YamlNode::makeMap();
    schema.set("columns", std::move(columns));
    return schema;
}

std::string createStarterSuite(const Path& table) {
    YamlNode root =
        YamlNode::makeMap({{"rowgate", std::to_string(suiteFormatVersion)},
                           {"name", table == "-" ? "table" : toPrintable(getLocalPath(table).stem().string())}});
    if (table != "-" && toPrintable(table.string()) == table.string())
        root.set("table", YamlNode::makeScalar(table.string()));
    root.set("tier", YamlNode::makeScalar("silver"));
    return writeYaml(root) + "schema:\ntests: []\ngate: {max_bad_rows: 2%}  # " +
           Message::tr("Confirm this limit with the client.").toString() + "\n";
}

}  // namespace rowgate
