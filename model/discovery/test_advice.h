#pragma once

#include "model/discovery/detectors.h"
#include "model/discovery/proposals.h"

namespace rowgate {

/// The tests that the column profiles suggest, such as `not_null` and `range`, before they are evaluated.
struct ProfileProposal {
    Proposal proposal;
    Finding finding;  // Reports the rows that fail `proposal`.
};

std::vector<ProfileProposal> proposeProfileTests(const DiscoveryInput& input);

}  // namespace rowgate
