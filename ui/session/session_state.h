#pragma once

#include <cstdint>

namespace rowgate::ui {

/// The state machine of a `Session`: how much of the table is loaded, and whether the run is valid. A plain value.
struct SessionState {
    enum class TableState : std::uint8_t {
        Closed,
        Sampled,  // Only a sample of the first rows is loaded. It is displayed and never checked.
        Open,     // The row index covers only the first rows.
        Indexed,
    };

    enum class RunState : std::uint8_t {
        Stale,          // There is no run, or it is displayed as out of date.
        Updating,       // The run is out of date, but is not displayed as such until `GracePeriodEnded`.
        Current,        // The only state with a verdict.
        Failed,         // Opening or checking failed or was cancelled.
        SourceChanged,  // The table or a lookup changed on disk. Only opening the table again leaves this state.
    };

    enum class Event : std::uint8_t {
        Closed,
        SampleOpened,
        TableOpened,
        IndexCompleted,
        InputChanged,  // The suite, the corrections or the history.
        WorkStarted,
        GracePeriodEnded,
        RunCompleted,
        WorkFailed,
        SourceChanged,
    };

    TableState table = TableState::Closed;
    RunState run = RunState::Stale;

    /// An event that is not valid in the current state has no effect.
    void apply(Event event);

    bool operator==(const SessionState&) const = default;
};

}  // namespace rowgate::ui
