#include "tests/interop/conversion.h"

namespace rowgate::test {
namespace {

TEST(TableSchemaExport, WritesTestsAsFieldConstraints) {
    const interop::ConvertedSuite conversion = exportAs(ordersSuite, "table-schema");
    Json schema = Json::parse(conversion.text);
    schema.erase("rowgateRemarks");
    EXPECT_EQ(schema, Json::parse(R"({"fields": [
  {"name": "id", "type": "integer", "constraints": {"required": true, "unique": true, "minimum": 1}},
  {"name": "status", "type": "string", "constraints": {"enum": ["new", "paid"]}}], "fieldsMatch": "subset"})"));
    EXPECT_EQ(getOmittedNames(conversion), Strings{"gate"});
}

TEST(TableSchemaImport, ConvertsFieldsKeysAndMissingValues) {
    const interop::ConvertedSuite conversion = importFile("orders.json", R"({"fields": [
  {"name": "id", "type": "integer", "constraints": {"required": true, "minimum": 1}},
  {"name": "day", "type": "date", "format": "%d/%m/%Y"},
  {"name": "status", "type": "string", "constraints": {"enum": ["new", "paid"], "maxLength": 4}}],
  "primaryKey": "id", "missingValues": ["", "-"]})");
    expectYaml(conversion.text, R"(rowgate: 1
name: orders
read: {null_values: ['-'], trim: false, keep_blank_rows: true}
schema:
  allow_new_columns: false
  columns: [{name: id, type: integer, nullable: false}, {name: day, type: date, format: D/M/YYYY}, {name: status}]
tests:
  - {name: id_minimum, kind: range, column: id, min: 1}
  - {name: status_enum, kind: in_set, column: status, values: [new, paid]}
  - {name: status_maxLength, kind: length, column: status, max: 4}
  - {name: column_order, kind: header, position: 1, names: [id, day, status]}
  - {name: primary_key, kind: unique, columns: [id]}
  - {name: no_blank_row, kind: condition, expression: id IS NOT NULL OR day IS NOT NULL OR status IS NOT NULL}
gate: {allow_empty: true})");
    EXPECT_EQ(getOmittedNames(conversion), Strings{});
}

}  // namespace
}  // namespace rowgate::test
