#include "ui/session/session_state.h"

#include <algorithm>
#include <initializer_list>

namespace rowgate::ui {

void SessionState::apply(Event event) {
    using enum RunState;
    const auto transition = [this](std::initializer_list<RunState> from, RunState to) {
        if (std::ranges::contains(from, run)) run = to;
    };
    const bool isOpen = table == TableState::Open || table == TableState::Indexed;
    switch (event) {
    case Event::Closed:
        *this = {};
        break;
    case Event::SampleOpened:
        *this = {TableState::Sampled, Stale};
        break;
    case Event::TableOpened:
        *this = {TableState::Open, run == Updating ? Updating : Stale};
        break;
    case Event::IndexCompleted:
        table = isOpen ? TableState::Indexed : table;
        break;
    case Event::InputChanged:
        transition({Current}, Updating);
        break;
    case Event::WorkStarted:
        transition({Failed}, Stale);
        break;
    case Event::GracePeriodEnded:
        transition({Updating}, Stale);
        break;
    case Event::RunCompleted:
        transition({Stale, Updating}, isOpen ? Current : run);
        break;
    case Event::WorkFailed:
        transition({Stale, Updating, Current}, Failed);
        break;
    case Event::SourceChanged:
        run = isOpen ? SourceChanged : run;
        break;
    }
}

}  // namespace rowgate::ui
