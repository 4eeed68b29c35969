#pragma once

#include "model/execution/run.h"
#include "model/source/row_index.h"

namespace rowgate {

/// Formats `changes.csv` batch by batch: the edited cells, the unapplied changes of a returned file, and the cells that
/// the suite's fixes changed. `run` must outlive it. Immutable and thread-safe.
class ChangesWriter {
public:
    /// `source` indexes the table without edits and fixes. It is null if the run has no overlay.
    ChangesWriter(const Run& run, const RowIndex* source);

    [[nodiscard]] std::string formatHeader() const;
    void appendBatch(std::string& out, const Batch& batch) const;

private:
    struct Line {
        std::string before;
        std::string after;
        std::string_view status;
    };
    /// The row, the position, and whether the change is unapplied: an edited cell may have such a change too.
    using LineKey = std::tuple<RowNumber, std::size_t, bool>;

    void appendLine(std::string& out, RowNumber row, std::size_t position,
                    std::initializer_list<std::string_view> cells) const;

    const Run& run_;
    char separator_;
    std::vector<std::string> names_;  // By position, like `isSensitive_`.
    std::vector<bool> isSensitive_;
    std::map<LineKey, Line> editLines_;
};

}  // namespace rowgate
