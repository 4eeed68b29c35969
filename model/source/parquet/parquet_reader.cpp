#include <ranges>
#include <set>

#include "model/base/text.h"
#include "model/source/block.h"
#include "model/source/duckdb.h"
#include "model/source/records.h"
#include "model/source/table_reader.h"

namespace rowgate {

namespace {

/// The SQL expression for a column's spool text. DuckDB writes the spool itself.
std::string buildCellSql(const std::string& name, const std::string& type) {
    const auto tagged = [](SourceCellType stored, const std::string& text) {
        return "chr(" + std::to_string(static_cast<int>(stored)) + ") || " + text;
    };
    const std::string text = name + "::VARCHAR";
    if (type == "BOOLEAN") return tagged(SourceCellType::Boolean, text);
    if (type == "TIMESTAMP WITH TIME ZONE")
        return tagged(SourceCellType::DateTime, "CASE WHEN isfinite(" + name + ") THEN make_timestamp(epoch_us(" +
                                                    name + "))::VARCHAR || 'Z' ELSE " + text + " END");
    if (!type.ends_with(']') && !type.starts_with("STRUCT") && !type.starts_with("MAP")) {
        if (type.starts_with("DATE") || type.starts_with("TIME")) return tagged(SourceCellType::DateTime, text);
        // Uses the same format as other sources, so that null_values can match it.
        if (type == "FLOAT" || type == "DOUBLE")
            return tagged(SourceCellType::Number,
                          "CASE WHEN suffix(" + text + ", '.0') THEN left(" + text + ", -2) ELSE " + text + " END");
        if (type.ends_with("INT") || type.ends_with("INTEGER") || type.starts_with("DECIMAL"))
            return tagged(SourceCellType::Number, text);
    }
    // With its quotes doubled, a cell must still be within the limit.
    return "CASE WHEN strlen(" + text + ") >= " + std::to_string(Dialect().maxCellSize / 2 - 2) +
           " THEN error('A cell is longer than the limit of " + std::to_string(Dialect().maxCellSize >> 21U) +
           " MB.') WHEN " + text + " < chr(7) THEN " + tagged(SourceCellType::Text, text) + " ELSE " + text + " END";
}

std::string fromHex(const std::string& hex) {
    return QByteArray::fromHex(hex.c_str()).toStdString();
}

/// Escapes wildcard characters in the names.
std::string buildFileListSql(const std::vector<Path>& files) {
    std::vector<std::string> names;
    for (const Path& file : files) {
        std::string name;
        for (const char byte : (Path(".") / file).string())
            name += byte == '*' || byte == '?' || byte == '[' ? std::string{'[', byte, ']'} : std::string(1, byte);
        names.push_back(quoteSql(name, '\''));
    }
    return "[" + join(names) + "]";
}

/// Whether partition names supply columns. False if `parts` store those columns themselves.
bool usesHivePartitioning(const ReadContext& context, const std::vector<Path>& parts) {
    std::set<std::string> keys;
    for (const Path& part : parts) {
        for (const Path& directory : part.parent_path())
            keys.insert(toNameKey(directory.string().substr(0, directory.string().find('='))));
    }
    if (keys.empty()) return false;
    std::size_t storedCount = 0;
    for (const auto& column : runDuckDb("SELECT hex(column_name) FROM (DESCRIBE FROM read_parquet(" +
                                            buildFileListSql({parts.front()}) + ", hive_partitioning = false))",
                                        context.path, context.progress, context.path))
        storedCount += keys.count(toNameKey(fromHex(column.at(0))));
    if (storedCount > 0 && storedCount < keys.size())
        context.fail(Message::tr(
            "The parts store only some of the partition columns in their directory names. Name the parts one by one."));
    return storedCount == 0;
}

TableSchema readParquet(const ReadContext& context) {
    const std::vector<Path> parts = listParquetParts(context.path);
    const Path directory = parts.empty() ? Path() : context.path;
    const std::string files = buildFileListSql(parts.empty() ? std::vector{context.input.getDescriptorPath()} : parts);
    context.progress.beginStage(Progress::Stage::Reading, 0);
    const std::string table = "read_parquet(" + files + ", hive_types_autocast = false, hive_partitioning = " +
                              (usesHivePartitioning(context, parts) ? "true)" : "false)");
    // DuckDB would force every part into the first one's columns, and read a very long decimal as a double.
    auto rows = runDuckDb(
        "WITH parts AS (SELECT file_name, max(precision) AS digits, "
        "list([name, duckdb_type] ORDER BY name, duckdb_type) FILTER (column_id > 0) AS columns FROM parquet_schema(" +
            files +
            ") GROUP BY ALL) "
            "SELECT hex(min(file_name)), coalesce(max(digits), 0) > 38 FROM parts GROUP BY columns ORDER BY 1; "
            "SELECT hex(column_name), hex(column_type), '' FROM (DESCRIBE FROM " +
            table + ")",
        context.path, context.progress, directory);
    if (rows.at(1).size() == 2) {
        context.fail(Message::tr("The parts %1 and %2 differ in their columns or types. Check them separately.")
                         .arg(quote(fromHex(rows[0][0])))
                         .arg(quote(fromHex(rows[1][0]))));
    }
    if (rows[0][1] == "true") context.fail(Message::tr("A column of decimals has more than the limit of 38 digits."));
    TableSchema schema{"parquet", rows.size() - 1, std::vector<std::string>()};
    if (schema.width > maxColumns) context.fail(getColumnLimitMessage());
    std::vector<std::string> cells;
    for (const std::vector<std::string>& column : std::span(rows).subspan(1)) {
        schema.headers->push_back(fromHex(column[0]));
        cells.push_back(buildCellSql("#" + std::to_string(cells.size() + 1), fromHex(column[1])));
    }
    for (auto [cell, isNeeded] : std::views::zip(cells, context.getProjection(*schema.headers)))
        cell = isNeeded ? cell : "NULL";
    if (cells.size() == 1) cells.front() = "coalesce(" + cells.front() + ", chr(1))";  // A blank line is not a row.
    runDuckDb("COPY (SELECT " + join(cells) + " FROM " + table + (context.isSample ? " LIMIT 1000" : "") + ") TO " +
                  quoteSql(context.output->getDescriptorPath().string(), '\'') +
                  " (FORMAT csv, HEADER false, USE_TMP_FILE false)",
              context.path, context.progress, directory);
    return schema;
}

bool isParquetSource(const SourceProbe& probe) {
    return probe.addressKind == Address::Kind::File &&
           (probe.firstBytes.starts_with("PAR1\x15") || toNameKey(probe.path.extension().string()) == ".parquet" ||
            is_directory(probe.path) ||
            (probe.firstBytes.starts_with("PAR1") && probe.file.read(probe.file.size() - 4, 4) == "PAR1"));
}

}  // namespace

TableReader createParquetReader() {
    return {.extensions = {".parquet"}, .accepts = isParquetSource, .read = readParquet};
}

}  // namespace rowgate
