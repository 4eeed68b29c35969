#include <sqlite3.h>

#include <QByteArray>

#include "model/base/sqlite.h"
#include "model/base/text.h"
#include "model/source/table_reader.h"

namespace rowgate {
namespace {

std::string_view getColumnText(sqlite3_stmt* statement, int column) {
    const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
    return {text, static_cast<std::size_t>(sqlite3_column_bytes(statement, column))};
}

/// Follows SQLite's column affinity rules. Returns nullopt for other names, such as DATE, and for an expression.
std::optional<Type> parseDeclaredType(const char* declaration) {
    const std::string name = toNameKey(declaration == nullptr ? "" : declaration);
    for (const auto& [part, type] : {std::pair("int", Type::Integer),
                                     {"char", Type::Text},
                                     {"clob", Type::Text},
                                     {"text", Type::Text},
                                     {"real", Type::Decimal},
                                     {"floa", Type::Decimal},
                                     {"doub", Type::Decimal},
                                     {"dec", Type::Decimal},
                                     {"num", Type::Decimal}}) {
        if (name.contains(part)) return type;
    }
    return {};
}

void writeRow(SpoolWriter& writer, sqlite3_stmt* statement, const std::vector<bool>& projection) {
    for (std::size_t position = 0; position < projection.size(); ++position) {
        if (!projection[position]) continue;
        const auto column = static_cast<int>(position);
        const int type = sqlite3_column_type(statement, column);
        if (type == SQLITE_FLOAT) {
            writer.writeNumber(position, sqlite3_column_double(statement, column));
        } else if (type == SQLITE_BLOB) {
            const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
            writer.writeCell(
                position, SourceCellType::Text,
                QByteArray::fromRawData(bytes, sqlite3_column_bytes(statement, column)).toHex().toStdString());
        } else {
            writer.writeCell(position, type == SQLITE_INTEGER ? SourceCellType::Number : SourceCellType::Text,
                             getColumnText(statement, column));
        }
    }
    writer.endRow();
}

TableSchema readSqlite(const ReadContext& context) {
    Database database(context.path, Database::Access::Read,
                      Message::tr("Check the file, and read.query if there is one."));
    TableSchema schema{"sqlite"};
    Database::Statement tables = database.prepare(
        R"(SELECT name FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite\_%' ESCAPE '\')");
    while (tables.step()) schema.sheets.emplace_back(getColumnText(tables.getHandle(), 0));
    if (schema.sheets.empty()) context.fail(Message::tr("The database has no table."));
    std::string sql = context.options.query;
    if (sql.empty()) {
        schema.sheet = schema.sheets[schema.sheets.size() == 1 && context.options.sheet.empty()
                                         ? 0
                                         : context.findSheetIndex(schema.sheets)];
        sql = "SELECT * FROM " + quoteSql(schema.sheet, '"');
    }

    database.allowOnlySelect(context.progress);
    Database::Statement rows = database.prepare(sql);
    schema.width = static_cast<std::size_t>(sqlite3_column_count(rows.getHandle()));
    std::vector<std::string>& headers = schema.headers.emplace();
    while (headers.size() < schema.width) {
        const auto column = static_cast<int>(headers.size());
        headers.emplace_back(sqlite3_column_name(rows.getHandle(), column));
        schema.declaredTypes.push_back(parseDeclaredType(sqlite3_column_decltype(rows.getHandle(), column)));
    }
    context.progress.beginStage(Progress::Stage::Reading, context.input.size());
    SpoolWriter writer(context);
    const std::vector<bool> projection = context.getProjection(headers);
    while (!context.isSampleFull() && rows.step()) {
        writeRow(writer, rows.getHandle(), projection);
        writer.flush();
    }
    writer.flush(true);
    return schema;
}

bool isSqliteSource(const SourceProbe& probe) {
    if (!probe.firstBytes.starts_with(std::string("SQLite format 3") + '\0')) return false;
    if (probe.isCopy)
        throw ErrorListException(
            {Message::tr("A SQLite database cannot be read from a compressed file or a pipe. Name the file itself."),
             probe.path.string()});
    return true;
}

}  // namespace

TableReader createSqliteReader() {
    return {.extensions = {".sqlite", ".sqlite3", ".db"},
            .accepts = isSqliteSource,
            .read = readSqlite,
            .supportsQuery = true};
}

}  // namespace rowgate
