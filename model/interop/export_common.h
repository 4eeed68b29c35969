#pragma once

#include "model/interop/conversion_report.h"
#include "model/output/json.h"
#include "model/suite/load.h"
#include "model/suite/test_kind.h"

namespace rowgate::interop {

/// Calls `convert` with each enabled test and its settings. Throws if no test is converted.
void convertEachTest(const LoadedSuite& loaded, ConversionReport& report,
                     const std::function<void(const Test&, const Settings&)>& convert);

Message explainNoEquivalent();
/// The reason that a single-table format cannot express `test`.
Message explainUnsupported(const Test& test);
/// The reason that a format for typed tables has no parsing tests.
Message explainParsingOnly();
Message explainOtherSource(const std::string& name);

/// Reports the columns that the target tool matches differently from Rowgate.
void reportHeaderDifferences(const Suite& suite, ConversionReport& report);
std::vector<std::string> listColumnNames(Presence presence, const Suite& suite);

/// Dates and times become ISO 8601 strings.
Json scalarToJson(const Scalar& value, Type type);

struct Bound {
    Scalar value;
    Type type = Type::Decimal;
    bool isStrict = false;
};

struct Bounds {
    std::optional<Bound> min{};
    std::optional<Bound> max{};
};

/// The bounds of a `row_count` or `aggregate` test, widened by its tolerance. Throws for `equals_table`.
Bounds getAggregateBounds(const Suite& suite, const Test& test, const Settings& settings,
                          const Aggregation& aggregation);

}  // namespace rowgate::interop
