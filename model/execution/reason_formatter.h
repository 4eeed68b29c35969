#pragma once

#include "model/execution/run.h"

namespace rowgate {

/// Formats why a row fails the test at `index`. `run` must outlive it. Thread-safe.
class ReasonFormatter {
public:
    explicit ReasonFormatter(const Run& run);

    void appendReason(std::string& out, std::size_t index, const Row& row) const;

    /// The reason without the test's sentence.
    [[nodiscard]] std::string formatEvidence(std::size_t index, const Row& row) const;

private:
    /// The suggested value or the expected range; empty if there is neither or the cell is masked.
    [[nodiscard]] std::string formatExpected(std::size_t index, const Row& row) const;
    void appendMalformed(std::string& out, const Row& row) const;
    [[nodiscard]] std::string formatValues(const Test& test, const Row& row) const;

    const Run& run_;
    std::vector<std::string> sentences_;
    std::vector<std::string> pairPatterns_;        // Per test, for a failure with a related row.
    std::vector<std::string> suggestionPatterns_;  // Per test, for a failure with a suggested value.
    std::vector<const RowSet*> unreadable_;        // Per column; null if it has no type test.

    // Translated once, as a table may have millions of failing rows.
    std::string sentencePattern_ = Message::tr("%1.").toString();
    std::string valuesPattern_ = Message::tr("%1: found %2.").toString();
    std::string namedValuePattern_ = Message::tr("%1 = %2").toString();
    std::string emptyText_ = Message::tr("an empty cell").toString();
    std::string unreadablePattern_ = Message::tr("%1 (unreadable)").toString();
    std::string wrongWidth_ = Message::tr("The row should have %1 cells, and has %2.").toString();
    std::string badSyntax_ = Message::tr("The row is not a valid JSON object, or has a key twice.").toString();
    std::string repeatedHeader_ = Message::tr("The row repeats the header.").toString();
    std::string brokenQuote_ =
        Message::tr("A quote opens a cell and is not closed before a separator or the line's end.").toString();
};

}  // namespace rowgate
