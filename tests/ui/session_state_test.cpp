#include "ui/session/session_state.h"

#include <gtest/gtest.h>

#include <array>
#include <utility>

namespace rowgate::ui::test {
namespace {

using SessionEvent = SessionState::Event;
using RunState = SessionState::RunState;
using TableState = SessionState::TableState;

SessionState applyEvents(SessionState state, std::initializer_list<SessionEvent> events) {
    for (const SessionEvent event : events) state.apply(event);
    return state;
}

TEST(SessionState, TransitionsOfTheRunOnAnIndexedTable) {
    using enum RunState;
    constexpr std::array initialStates{Stale, Updating, Current, Failed, SourceChanged};
    const std::initializer_list<std::pair<SessionEvent, std::array<RunState, 5>>> transitions{
        {SessionEvent::Closed, {Stale, Stale, Stale, Stale, Stale}},
        {SessionEvent::SampleOpened, {Stale, Stale, Stale, Stale, Stale}},
        {SessionEvent::TableOpened, {Stale, Updating, Stale, Stale, Stale}},
        {SessionEvent::IndexCompleted, initialStates},
        {SessionEvent::InputChanged, {Stale, Updating, Updating, Failed, SourceChanged}},
        {SessionEvent::WorkStarted, {Stale, Updating, Current, Stale, SourceChanged}},
        {SessionEvent::GracePeriodEnded, {Stale, Stale, Current, Failed, SourceChanged}},
        {SessionEvent::RunCompleted, {Current, Current, Current, Failed, SourceChanged}},
        {SessionEvent::WorkFailed, {Failed, Failed, Failed, Failed, SourceChanged}},
        {SessionEvent::SourceChanged, {SourceChanged, SourceChanged, SourceChanged, SourceChanged, SourceChanged}}};
    for (const auto& [event, expected] : transitions) {
        for (std::size_t index = 0; index < initialStates.size(); ++index) {
            EXPECT_EQ(applyEvents({TableState::Indexed, initialStates.at(index)}, {event}).run, expected.at(index))
                << "event " << static_cast<int>(event) << ", initial state " << index;
        }
    }
}

TEST(SessionState, TransitionsOfTheTable) {
    SessionState state;
    for (const auto& [event, expected] : {std::pair(SessionEvent::SampleOpened, TableState::Sampled),
                                          {SessionEvent::TableOpened, TableState::Open},
                                          {SessionEvent::IndexCompleted, TableState::Indexed},
                                          {SessionEvent::WorkFailed, TableState::Indexed},
                                          {SessionEvent::TableOpened, TableState::Open},
                                          {SessionEvent::Closed, TableState::Closed}}) {
        state.apply(event);
        EXPECT_EQ(state.table, expected);
    }
}

TEST(SessionState, IgnoresResultsWithoutAnOpenTable) {
    for (const SessionState state : {SessionState(), SessionState{TableState::Sampled, RunState::Stale}}) {
        for (const auto event : {SessionEvent::IndexCompleted, SessionEvent::RunCompleted, SessionEvent::SourceChanged})
            EXPECT_EQ(applyEvents(state, {event}), state);
    }
}

}  // namespace
}  // namespace rowgate::ui::test
