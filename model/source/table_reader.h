#pragma once

#include "model/source/spool/read_context.h"

namespace rowgate {

/// The input to format detection, after any decompression.
struct SourceProbe {
    const Path& path;
    Address::Kind addressKind;
    const File& file;  // Empty for a server or a directory.
    std::string firstBytes;
    bool isCopy;  // The file came from a pipe or was compressed, so `path` does not hold these bytes.
};

/// One format other than delimited text. It has its own directory, and is registered in `getTableReaders`.
struct TableReader {
    std::vector<std::string_view> extensions{};
    /// May throw, for a file that is of this format but cannot be read.
    bool (*accepts)(const SourceProbe& probe);
    /// Writes the typed rows through a `SpoolWriter`, and returns the declared schema.
    TableSchema (*read)(const ReadContext& context);
    bool isText = false;  // The input is decoded to UTF-8 before it is probed.
    bool supportsQuery = false;
};

/// The first reader that accepts `probe`, among the text or the binary ones; null if there is none.
const TableReader* findTableReader(const SourceProbe& probe, bool isText);

TableReader createPostgresReader();
TableReader createOdbcReader();
TableReader createWorkbookReader();
TableReader createParquetReader();
TableReader createSqliteReader();
TableReader createJsonReader();

inline std::span<const TableReader> getTableReaders() {
    static const std::vector readers{createPostgresReader(), createOdbcReader(),   createWorkbookReader(),
                                     createParquetReader(),  createSqliteReader(), createJsonReader()};
    return readers;
}

}  // namespace rowgate
