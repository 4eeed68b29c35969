#include "model/pushdown/spark.h"

#include <re2/re2.h>

#include <QFile>
#include <QStandardPaths>
#include <algorithm>
#include <flat_map>
#include <set>
#include <tuple>

#include "model/base/text.h"
#include "model/pushdown/spark_text.h"
#include "model/source/duckdb.h"

namespace rowgate {

namespace {

constexpr std::string_view responsePrefix = "rowgate-answer ";

Subprocess::Options getLaunchOptions() {
    const Path home = qEnvironmentVariable("SPARK_HOME").toStdString();
    const Path program =
        !home.empty() && exists(home / "bin" / "pyspark")
            ? home / "bin" / "pyspark"
            : Subprocess::findExecutable(
                  "pyspark",
                  Message::tr("--engine spark needs Spark 4's pyspark on the PATH, or SPARK_HOME. To get it: "
                              "micromamba install -c conda-forge pyspark openjdk"));
    // Without Java, the launcher would block on a prompt.
    if (qEnvironmentVariableIsEmpty("JAVA_HOME") && !exists(program.parent_path() / "java"))
        Subprocess::findExecutable("java", Message::tr("Spark needs Java 17 or later on the PATH, or JAVA_HOME."));
    QFile script(":/spark/spark_driver.py");
    script.open(QIODevice::ReadOnly);
    // The driver replaces the launcher's shell. The launcher's directory leads PATH, to select Spark's own Python.
    return {.executable = program,
            .environment = {{"PATH", program.parent_path().string() + ":" + qEnvironmentVariable("PATH").toStdString()},
                            {"PYSPARK_DRIVER_PYTHON", ""},
                            {"PYSPARK_DRIVER_PYTHON_OPTS", "-c \"import os; exec(os.environ.pop('ROWGATE_DRIVER'))\""},
                            {"ROWGATE_DRIVER", script.readAll().toStdString()}},
            .killTimeoutMs = 15000};
}

SqlColumnType toColumnType(const std::string& type) {
    static const std::flat_map<std::string, SqlColumnType> types{
        {"string", SqlColumnType::Text},       {"void", SqlColumnType::Text},
        {"tinyint", SqlColumnType::Integer},   {"smallint", SqlColumnType::Integer},
        {"int", SqlColumnType::Integer},       {"bigint", SqlColumnType::Integer},
        {"float", SqlColumnType::Float},       {"double", SqlColumnType::Float},
        {"boolean", SqlColumnType::Boolean},   {"date", SqlColumnType::Date},
        {"timestamp", SqlColumnType::Instant}, {"timestamp_ntz", SqlColumnType::LocalTimestamp}};
    static const RE2 decimal(R"(decimal\((\d+),(\d+)\))");
    int precision = 0;
    int scale = 0;
    // A decimal that may overflow is parsed from its text, which checks each value.
    if (RE2::FullMatch(type, decimal, &precision, &scale))
        return precision - scale <= 20 && scale <= 18 ? SqlColumnType::Numeric : SqlColumnType::Float;
    return types.contains(type) ? types.at(type) : SqlColumnType::Other;
}

std::string getExtension(const Path& table) {
    return toNameKey((table.extension() == ".gz" ? table.stem() : table).extension().string());
}

bool isParquet(const Path& table) {
    return isAddress(table) ? getExtension(table).empty() || getExtension(table) == ".parquet"
                            : getExtension(table) == ".parquet" || !listParquetParts(table).empty();
}

bool isDelimited(const Path& table) {
    return std::set<std::string>{".csv", ".tsv", ".txt", ".psv", ".dat"}.contains(getExtension(table));
}

}  // namespace

std::vector<std::string> Spark::getSettings() {
    return {"SET spark.sql.variable.substitute = false",
            "SET spark.sql.parser.escapedStringLiterals = false",
            "SET spark.sql.ansi.enabled = true",
            "SET spark.sql.decimalOperations.allowPrecisionLoss = false",
            "SET spark.sql.session.timeZone = UTC",
            "SET spark.sql.files.ignoreCorruptFiles = false",
            "SET spark.sql.files.ignoreMissingFiles = false",
            "SET spark.sql.sources.partitionColumnTypeInference.enabled = false",
            "SET spark.sql.codegen.hugeMethodLimit = 8000"};
}

std::string Spark::toUrl(const Path& path) {
    return isAddress(path) ? path.string() : "file:" + absolute(path).lexically_normal().string();
}

Spark::Spark(Progress& progress) : progress_(progress) {}

Json Spark::callDriver(const std::string& method, const std::vector<std::string>& arguments) {
    if (!driver_) {
        driver_.emplace(getLaunchOptions(), progress_);
        for (const std::string& statement : getSettings()) runQuery(statement);
    }
    driver_->write(dumpJson({{"method", method}, {"arguments", arguments}}, -1) + "\n");
    while (const std::optional<std::string> line = driver_->readLine()) {
        if (!line->starts_with(responsePrefix)) continue;
        Json response = Json::parse(line->substr(responsePrefix.size()));
        if (response.contains("error"))
            throw ErrorListException({Message::tr("Spark did not finish, so the table is not checked: %1")
                                          .arg(response["error"].get<std::string>())});
        return std::move(response["value"]);
    }
    throw ErrorListException(
        {Message::tr("Spark did not finish, so the table is not checked: %1").arg(driver_->getStderr())});
}

sql::Rows Spark::runQuery(const std::string& sql) {
    return callDriver("rows", {sql}).get<sql::Rows>();
}

bool Spark::canRead(const Path& lookup) const {
    constexpr std::uintmax_t maxInlineBytes = std::uintmax_t{8} << 20U;
    if (isAddress(lookup)) return !Address::parse(lookup).isDatabase();
    return isParquet(lookup) || (isDelimited(lookup) && is_regular_file(lookup) && file_size(lookup) > maxInlineBytes);
}

std::string Spark::createView(const Path& table, const std::string& format, const std::string& options) {
    if (!isAddress(table) && !is_directory(table)) std::ignore = File::open(table);
    std::string path;
    for (const char byte : toUrl(table)) path.append(std::string_view("\\*?[]{}").contains(byte) ? 1 : 0, '\\') += byte;
    std::string name = "rowgate_" + sql::sanitizeName(getSourceName(table)) + "_" + std::to_string(setupSql_.size());
    runQuery(setupSql_.emplace_back("CREATE TEMPORARY VIEW " + name + " USING " + format + " OPTIONS (path " +
                                    sql::quoteText(getTarget(), path) + options + ")"));
    return name;
}

Engine::OpenedTable Spark::openTable(const Path& table, const ReadOptions& options) {
    const Address address = Address::parse(table);
    if (!options.query.empty() || options.skipLastRows.value_or(0) > 0 ||
        !std::set<std::string>{"", "utf-8", "utf8"}.contains(toNameKey(options.encoding)))
        throw ErrorListException(
            {Message::tr("On Spark a table takes no query, no skip_last_rows and no encoding but UTF-8."),
             table.string()});
    if (options.skipTotalRow || options.skipRepeatedHeaders || options.padShortRows)
        throw ErrorListException(
            {Message::tr("On Spark a table takes no skip_total_row, skip_repeated_headers or pad_short_rows."),
             table.string()});
    if (address.kind == Address::Kind::Catalog)
        return openTyped(table, sql::quoteTableName(getTarget(), address.table));
    if (!address.isDatabase() && isParquet(table)) return openParquet(table);
    if (!address.isDatabase() && isDelimited(table)) return openText(table, options);
    throw ErrorListException(
        {Message::tr("Spark reads a delimited file, Parquet, or a catalog table such as spark:shop.orders."),
         table.string()});
}

Engine::OpenedTable Spark::openParquet(const Path& table) {
    OpenedTable opened = openTyped(table, createView(table, "parquet", ", mergeSchema true"));
    const auto names = callDriver("names", {toUrl(table)}).get<std::set<std::string>>();
    if (names.contains("_delta_log") || names.contains(".hoodie"))
        throw ErrorListException({getTableFormatMessage(), table.string()});
    if (std::ranges::none_of(names, [](const std::string& name) { return name.contains('='); })) return opened;
    // If the part files also store the partition columns, Spark would override them with the directory names.
    OpenedTable stored = openTyped(table, createView(table, "parquet", ", mergeSchema true, recursiveFileLookup true"));
    return stored.relation.columns.size() == opened.relation.columns.size() ? stored : opened;
}

Engine::OpenedTable Spark::openTyped(const Path& table, const std::string& from) {
    sql::Relation relation{.from = from, .rowOrder = "monotonically_increasing_id()"};
    std::vector<std::string> headers;
    for (const auto& column : callDriver("columns", {"SELECT * FROM " + from}).get<sql::Rows>()) {
        headers.push_back(column[0]);
        relation.columns.push_back({sql::quoteName(getTarget(), column[0]), toColumnType(column[1])});
    }
    return {std::move(relation), createEmptyTable(table, std::move(headers), progress_)};
}

Engine::OpenedTable Spark::openText(const Path& table, const ReadOptions& options) {
    const std::string file = createView(table, "text", options.multiline ? ", lineSep '\\n'" : "");
    if (callDriver("names", {toUrl(table)}) != Json::array({table.filename().string()}))
        throw ErrorListException({Message::tr("This is a directory. Name a file in it."), table.string()});
    // The layout is detected from the first lines, as in the native engine.
    std::string sample;
    for (const auto& line : runQuery("SELECT hex(value) FROM " + file + " LIMIT 2000"))
        sample.append(QByteArray::fromHex(QByteArray::fromStdString(line[0])).toStdString()) += '\n';
    const Table sampleTable(std::make_shared<const Source>(table, sample), options, progress_);
    const RecordOffset firstRow = sampleTable.getLayout().firstRow;
    const auto skippedLines = static_cast<std::size_t>(
        std::count(sample.begin(), sample.begin() + static_cast<std::ptrdiff_t>(firstRow.offset), '\n'));
    return {createTextRelation(file, sampleTable.getLayout(), skippedLines, options.multiline),
            sampleTable.slice(firstRow, firstRow.offset)};
}

}  // namespace rowgate
