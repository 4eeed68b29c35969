#pragma once

#include "model/source/records.h"

namespace rowgate {

/// Builds records with known cell boundaries. Unlike splitting new text, this cannot change how a stray quote is read.
struct RecordsBuilder {
    std::string text;
    RawVector<Record> records;
    RawVector<std::uint32_t> marks;
    std::vector<RowError> errors;  // Parallel to `records`.
    bool hasLineBreaks = false;

    void copyRecord(const Records& source, const Record& record, RowError error);

    /// The caller then appends the encoded cell to `text`.
    void beginCell(char separator) {
        if (cellCount_++ > 0) text += separator;
        marks.push_back(static_cast<std::uint32_t>(text.size()) - 1);
    }
    /// Ends a well-formed record.
    void endRecord(std::string_view lineEnd);

private:
    std::uint32_t cellCount_ = 0;
};

}  // namespace rowgate
