#include "model/service/delivery.h"

#include <algorithm>
#include <set>

#include "model/base/error.h"
#include "model/source/duckdb.h"
#include "model/source/source.h"

namespace rowgate {

namespace {

void addDirectory(Delivery& delivery, const Path& directory, const Suite& suite) {
    const std::set<Path> entries(std::filesystem::directory_iterator(directory), {});
    const std::size_t previousCount = delivery.tables.size();
    for (const Path& path : entries) {
        const std::string name = path.filename().string();
        // Skip hidden files, spreadsheet lock files and Rowgate's own files.
        if (name.starts_with('.') || name.starts_with("~$") || name.contains(".history.sqlite") ||
            path.extension() == ".yaml" || path.extension() == ".fixtures")
            continue;
        std::error_code errorCode;
        const bool isLookup = std::ranges::any_of(
            suite.lookups, [&](const Lookup& lookup) { return equivalent(lookup.table, path, errorCode); });
        // Parquet files may be parts of one table, and could pass separately where the whole table fails.
        const bool isTable = !is_directory(path) && toNameKey(path.extension().string()) != ".parquet" &&
                             std::ranges::contains(getTableExtensions(), toNameKey(path.extension().string()));
        (isTable && !isLookup ? delivery.tables : delivery.ignored).push_back(path);
    }
    if (delivery.tables.size() == previousCount)
        throw ErrorListException({Message::tr("This directory contains no table."), directory.string()});
}

}  // namespace

Delivery Delivery::fromPaths(const std::vector<Path>& paths, const Suite& suite) {
    Delivery delivery{{}, {}, paths.size() == 1};
    for (const Path& path : paths) {
        std::error_code errorCode;
        if (Address::parse(path).kind == Address::Kind::File && is_directory(path, errorCode) &&
            listParquetParts(path).empty()) {
            delivery.isSingleFile = false;
            addDirectory(delivery, path, suite);
        } else {
            delivery.tables.push_back(path);
        }
    }
    std::set<Path> seen;
    for (const Path& table : delivery.tables) {
        if (!seen.insert(absolute(table).lexically_normal()).second)
            throw ErrorListException({Message::tr("%1 is named twice.").arg(quote(table.string()))});
    }
    return delivery;
}

}  // namespace rowgate
