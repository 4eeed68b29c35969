#pragma once

#include "model/profile/profile.h"

namespace rowgate {

struct ProfileStatistic {
    Message label;
    Message value;
    std::optional<State> state{};  // The state of the counted cells.
};

std::vector<ProfileStatistic> getStatistics(const ColumnProfile& column);

/// A view into a `ColumnProfile`.
struct ValueList {
    Message label;
    std::span<const CountedValue> values;
    State state = State::Valid;
    bool areShapes = false;
};

/// Omits empty lists.
std::vector<ValueList> getValueLists(const ColumnProfile& column);

}  // namespace rowgate
