#include "tests/interop/conversion.h"

namespace rowgate::test {
namespace {

TEST(DltExport, ThresholdDropsRowsAndFailsAtGate) {
    const interop::ConvertedSuite conversion = exportAs(R"(table: 'spark:shop.orders'
read: {trim: false}
schema: {columns: [{name: a}, {name: b, presence: optional}, {name: c, presence: forbidden}]}
tests:
  - {name: known, kind: in_set, column: a, values: [x], action: warn}
  - {name: filled, kind: not_null, column: a, threshold: 25%})",
                                                        "dlt");
    EXPECT_EQ(readScriptSettings(conversion.text), Json::parse(R"json({
  "name": "case", "source": "shop.orders", "required": ["a"], "optional": ["b"], "forbidden": ["c"],
  "allow_new_columns": true, "helpers": {},
  "rules": {"warn": {"known": "coalesce(((nullif(a, '') IS NULL) OR (nullif(a, '') IN ('x'))), false)"},
            "drop": {"filled": "coalesce((NOT (nullif(a, '') IS NULL)), false)"}, "fail": {}},
  "figures": {"failed_3_filled": "count_if(NOT coalesce((NOT (nullif(a, '') IS NULL)), false))",
              "checked_3_filled": "count_if(true)"},
  "gate": {"warn": {}, "fail": {"filled": "coalesce((failed_3_filled * 100 <= 25 * checked_3_filled), false)",
                                "gate.clean_row_left": "coalesce((quarantined_rows < all_rows), false)"}}})json"));
    EXPECT_EQ(getOmittedNames(conversion), Strings{"valid_row_shape"});
}

}  // namespace
}  // namespace rowgate::test
