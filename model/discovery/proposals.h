#pragma once

#include "model/profile/profile.h"
#include "model/suite/edits.h"

namespace rowgate {

struct Proposal {
    YamlNode test;
    Message reason{};
    bool recommended = true;
    bool isStrong = false;  // Offered even if many rows fail it.

    // Set by `evaluateProposals`.
    Message sentence{};
    std::uint64_t failingRowCount = 0;
    bool isCountSampled = false;  // `failingRowCount` covers only a sample of the rows.

    [[nodiscard]] bool isWarningOnly() const { return test["action"].text == "warn"; }

    [[nodiscard]] Message describeEffect() const;

    /// Returns the location of the edit: a `not_null` test becomes `nullable: false` unless it only warns.
    Origin addToSuite(YamlNode& root) const;
};

/// Whether `suite`, loaded from `root`, has a test of the same kind as `proposed` on the same columns.
bool isTestCovered(const Suite& suite, const YamlNode& root, const YamlNode& proposed);

/// Sets each proposal's `sentence`. Omits proposals that are invalid in the suite `root`.
std::vector<Proposal> describeProposals(std::vector<Proposal> proposals, YamlNode root);

/// Runs the proposals on `table`. Omits proposals that are invalid in the suite `root`.
std::vector<Proposal> evaluateProposals(std::vector<Proposal> proposals, YamlNode root, const Table& table,
                                        Progress& progress);

/// Lists the tests that apply to `field`, or to its valid `cell`, regardless of how many rows would fail.
std::vector<Proposal> listApplicableTests(const Field& field, const ColumnProfile* profile,
                                          const std::optional<Scalar>& cell);

/// Creates a test of `kind` with initial settings, on `field` if the kind takes a column.
YamlNode createDefaultTest(std::string_view kind, const Field& field, const ColumnProfile* profile);

/// If `anyLength`, each run of a character class matches any length instead of its length in `shape`.
std::string convertShapeToRegex(std::string_view shape, bool anyLength);

}  // namespace rowgate
