#pragma once

#include <functional>

#include "model/profile/profile.h"
#include "model/suite/suite.h"

namespace rowgate {

/// An open lookup. Immutable and thread-safe.
class LookupTable {
public:
    /// Indexed like `Suite::lookups`; null where no enabled test uses the lookup.
    using List = std::vector<std::shared_ptr<const LookupTable>>;

    /// Returns a substitute table for a lookup that must not be read locally.
    using Opener = std::function<std::optional<Table>(const Lookup&)>;

    /// Reuses entries of `previous` where possible. Throws if a lookup is unreadable or lacks a required column.
    static List openAll(const Suite& suite, const ExecutionOptions& options, const List& previous, Progress& progress,
                        const Opener& opener = {});

    LookupTable(Lookup lookup, Table table, Progress& progress);

    [[nodiscard]] const Lookup& getDefinition() const { return lookup_; }
    [[nodiscard]] const Table& getTable() const { return table_; }

    [[nodiscard]] std::uint64_t getRowCount() const { return rowCount_; }
    [[nodiscard]] const RowSet& getMalformedRows() const { return malformed_; }
    [[nodiscard]] const std::vector<Notice>& getDoubts() const { return doubts_; }

    /// Throws unless exactly one column has this name.
    [[nodiscard]] std::size_t getPosition(const std::string& name) const;
    /// As `getReading`, but throws if the column's type is incompatible with that of `hint`.
    [[nodiscard]] ColumnReadSpec getTypedReading(const std::string& name, const CellFormat& hint) const;
    /// Uses the declared format, or else `hint`, unless more cells parse in the canonical format of its type.
    [[nodiscard]] ColumnReadSpec getReading(std::size_t position, const CellFormat& hint) const;

    /// For the columns that a reference or aggregate test reads, in the order of its `LookupUse`.
    [[nodiscard]] std::vector<ColumnReadSpec> getTestReadings(const Suite& suite, const Test& test) const;
    /// Null unless the suite declares this column's format.
    [[nodiscard]] const Field* findDeclaredField(std::size_t position) const;

private:
    Lookup lookup_;
    Table table_;
    std::uint64_t rowCount_ = 0;
    RowSet malformed_;
    std::vector<Notice> doubts_;
};

}  // namespace rowgate
