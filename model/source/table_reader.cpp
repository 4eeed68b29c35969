#include "model/source/table_reader.h"

#include <algorithm>

namespace rowgate {

const TableReader* findTableReader(const SourceProbe& probe, bool isText) {
    const std::span<const TableReader> readers = getTableReaders();
    const auto reader = std::ranges::find_if(
        readers, [&](const TableReader& candidate) { return candidate.isText == isText && candidate.accepts(probe); });
    return reader == readers.end() ? nullptr : &*reader;
}

}  // namespace rowgate
