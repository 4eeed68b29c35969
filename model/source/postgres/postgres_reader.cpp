#include "model/base/text.h"
#include "model/source/postgres.h"
#include "model/source/table_reader.h"

namespace rowgate {

namespace {

std::string_view unescapeCopyCell(std::string_view cell, std::string& scratch) {
    if (cell == "\\N") return {};
    scratch.clear();
    for (std::size_t offset = 0; offset < cell.size(); ++offset) {
        const bool isEscape = cell[offset] == '\\' && offset + 1 < cell.size();
        if (isEscape) ++offset;
        const std::size_t letter = isEscape ? std::string_view("btnvfr").find(cell[offset]) : std::string_view::npos;
        scratch += letter == std::string_view::npos ? cell[offset] : static_cast<char>('\b' + letter);
    }
    return scratch;
}

/// Selects by position, since a query may have duplicate column names.
std::string buildProjectionSql(const PostgresConnection::Selection& table, const std::vector<bool>& projection) {
    std::vector<std::string> cells;
    for (const PostgresConnection::Column& column : table.columns) {
        cells.push_back((projection[cells.size()] ? "c" + std::to_string(cells.size()) : "NULL") +
                        (column.sqlType == SqlColumnType::Money     ? "::numeric"
                         : column.sqlType == SqlColumnType::Boolean ? "::text"
                                                                    : ""));
    }
    return "SELECT " + join(cells) + " FROM " + table.getPositionalSql();
}

TableSchema readPostgres(const ReadContext& context) {
    const Address address = Address::parse(context.path);
    context.progress.beginStage(Progress::Stage::Reading, 0);
    PostgresConnection server(address, context.progress);
    const PostgresConnection::Selection table = server.selectTable(address, context.options);
    TableSchema schema{"postgresql", table.columns.size(), std::vector<std::string>(), table.tableNames, table.name};
    std::vector<SourceCellType> stored;
    for (const PostgresConnection::Column& column : table.columns) {
        schema.headers->push_back(column.name);
        stored.push_back(toSourceCellType(column.sqlType));
        schema.declaredTypes.push_back(getDeclaredType(column.sqlType));
    }
    // Parallel workers would make the row order nondeterministic.
    server.queryRows("SET LOCAL max_parallel_workers_per_gather = 0");
    SpoolWriter writer(context);
    std::string scratch;
    server.copyRows(buildProjectionSql(table, context.getProjection(*schema.headers)), [&](std::string_view line) {
        for (std::size_t position = 0; position < stored.size(); ++position) {
            const std::string_view cell = line.substr(0, line.find('\t'));
            line.remove_prefix(std::min(cell.size() + 1, line.size()));
            writer.writeCell(position, stored[position], !cell.contains('\\') ? cell : unescapeCopyCell(cell, scratch));
        }
        writer.endRow();
        writer.flush();
    });
    writer.flush(true);
    return schema;
}

bool isPostgresSource(const SourceProbe& probe) {
    return probe.addressKind == Address::Kind::Postgres;
}

}  // namespace

TableReader createPostgresReader() {
    return {.accepts = isPostgresSource, .read = readPostgres, .supportsQuery = true};
}

}  // namespace rowgate
