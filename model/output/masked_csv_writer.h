#pragma once

#include "model/execution/binding.h"
#include "model/output/scrambler.h"
#include "model/source/table.h"

namespace rowgate {

/// Writes rows as CSV that `suite` reads the same way, with forbidden cells omitted and sensitive cells scrambled.
/// `suite` and `table` must outlive it. One instance per worker.
class MaskedCsvWriter {
public:
    enum class Masking : std::uint8_t { Sensitive, SensitiveAndUnknown, All };

    MaskedCsvWriter(const Suite& suite, const Table& table, Masking masking, std::string key);

    [[nodiscard]] std::string formatHeader();
    void appendRow(std::string& out, const Row& row);

private:
    std::string maskCell(const Row& row, std::size_t position);

    const Suite& suite_;
    const Layout& layout_;
    Binding binding_;
    std::vector<CellFormat> formats_;
    std::vector<bool> isMasked_;
    Scrambler scrambler_;
};

/// Writes `path` atomically. If `key` is empty, a random key is used and discarded.
void saveMaskedCopy(const Suite& suite, const Table& table, const Path& path, bool maskAll, const std::string& key,
                    Progress& progress);

}  // namespace rowgate
