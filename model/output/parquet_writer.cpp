#include "model/output/parquet_writer.h"

#include <format>

#include "model/base/text.h"
#include "model/source/duckdb.h"

namespace rowgate {

namespace {

bool hasDecimalComma(const Run& run, std::size_t position) {
    for (std::size_t column = 0; column < run.suite.fields.size(); ++column) {
        if (run.measurement.binding.matches[column] == std::vector{position})
            return run.suite.fields[column].format.number.decimalMark == ',';
    }
    return false;
}

std::string getParquetType(Type type, int digits, int scale) {
    if (type == Type::Integer && digits <= 18) return "BIGINT";
    if (isNumber(type) && digits + scale <= maxDigits)
        return "DECIMAL(" + std::to_string(digits + scale <= 18 ? 18 : maxDigits) + ", " + std::to_string(scale) + ")";
    if (type == Type::Boolean || type == Type::Date) return type == Type::Date ? "DATE" : "BOOLEAN";
    if (type >= Type::DateTime && scale <= 6) return type == Type::Time ? "TIME" : "TIMESTAMPTZ";
    return "VARCHAR";
}

}  // namespace

Type getCleanColumnType(const Run& run, std::size_t position) {
    for (std::size_t index = 0; index < run.suite.tests.size(); ++index) {
        const Test& test = run.suite.tests[index];
        if (!test.isTypeTest() || run.measurement.binding.matches[test.columns.front()] != std::vector{position})
            continue;
        RowSet unreadable = run.measurement.tests[index].failing;
        unreadable |= run.measurement.tests[index].waived;
        unreadable |= run.measurement.tests[index].accepted;
        unreadable -= run.result.quarantined;
        if (unreadable.size() == 0) return run.suite.fields[test.columns.front()].format.type;
    }
    return Type::Text;
}

void writeParquet(const Run& run, const std::vector<std::size_t>& positions, const File& normalized, const File& out,
                  const Path& directory, Progress& progress) {
    std::vector<std::string> columns;
    std::vector<std::string> sizes;
    for (const std::size_t position : positions) {
        const std::string name = "c" + std::to_string(columns.size());
        const Type type = getCleanColumnType(run, position);
        columns.push_back(name + ": 'VARCHAR'");
        sizes.push_back(isNumber(type) ? "max(strlen(split_part(ltrim(" + name + ", '-'), '.', 1)))" : "0");
        sizes.push_back(type == Type::Decimal || type >= Type::DateTime
                            ? "max(strlen(rtrim(split_part(" + name + ", '.', 2), 'Z')))"
                            : "0");
    }
    const std::string table =
        "read_csv(" + quoteSql(normalized.getDescriptorPath().string(), '\'') + ", columns = {" + join(columns) +
        "}, auto_detect = false, header = true, delim = ',', quote = '\"', escape = '\"', new_line = '\\n', "
        "max_line_size = 134217728, buffer_size = 134217728)";
    const std::vector<std::string> maxSizes =
        runDuckDb("SELECT " + join(sizes) + ", count(*) FROM " + table, directory, progress).at(0);
    if (maxSizes.back() != std::to_string(run.getCleanRowCount()))
        throw std::logic_error("duckdb read another number of rows.");
    std::vector<std::string> cells;
    for (const std::size_t position : positions) {
        const auto getSize = [&](std::size_t offset) {
            return std::stoi("0" + maxSizes.at(2 * cells.size() + offset));
        };
        const Type type = getCleanColumnType(run, position);
        const std::string storedType = getParquetType(type, getSize(0), getSize(1));
        std::string cell = "c" + std::to_string(cells.size()) + "::" + storedType;
        if (type == Type::Decimal && storedType == "VARCHAR" && hasDecimalComma(run, position))
            cell = std::format("replace({}, '.', ',')", cell);
        cells.push_back(cell + " AS " + quoteSql(run.table->getLayout().getName(position), '"'));
    }
    runDuckDb("COPY (SELECT " + join(cells) + " FROM " + table + ") TO " +
                  quoteSql(out.getDescriptorPath().string(), '\'') + " (FORMAT parquet, USE_TMP_FILE false)",
              directory, progress);
}

}  // namespace rowgate
