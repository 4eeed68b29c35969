#pragma once

#include "model/discovery/proposals.h"

// Test proposals derived from one column's name and profile, without reading the table.

namespace rowgate {

/// With fewer rows, a regularity may be coincidence, so the proposed test only warns.
constexpr std::uint64_t minRowsForCertainty = 500;

/// A higher rank means a likelier primary key; 0 means that the column cannot be one.
int rankKeyCandidate(const Field& field, const ColumnProfile& profile, bool isFirst);

std::vector<Proposal> proposeColumnTests(const Field& field, const ColumnProfile& profile, bool isKey);

/// Whether a column with this `name` holds identifiers rather than quantities.
bool isNamedAsId(const std::string& name);

constexpr std::size_t maxValueSetSize = 20;

/// The categories of a text column.
struct ValueSet {
    std::vector<std::string> members;
    std::vector<std::string> exceptions;  // Misspellings, placeholders and values that occur only once or twice.
    std::uint64_t memberCount = 0;        // The number of cells whose value is a member.
};

/// Returns nothing unless the column has few categories, and the next delivery is unlikely to add one.
std::optional<ValueSet> inferValueSet(const ColumnProfile& profile);

/// Whether `count` is at most `percent` of `total`, or a single outlier, and so suggests data errors.
bool isSmallFraction(std::uint64_t count, std::uint64_t total, std::uint64_t percent);

Proposal warnUnlessCertain(Proposal proposal, bool isCertain);

}  // namespace rowgate
