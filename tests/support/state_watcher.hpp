#pragma once

#include <functional>
#include <memory>

#include "server/rooms/services.hpp"

namespace gobblenet {

using StateWatcher = std::function<void(int match_id, const match::Match& match)>;

// Services that show the watcher every match of a server after each tick.
inline rooms::Services watch_states(const StateWatcher& watcher) {
    struct Recorder : rooms::MatchRecorder {
        int id = 0;
        StateWatcher watch;
        void record(match::Match& match, const Roster& /*roster*/) override { watch(id, match); }
    };
    return {.start_recording = [watcher](const match::MatchPlan& plan, std::string_view /*room*/) {
        auto recorder = std::make_unique<Recorder>();
        recorder->id = plan.id;
        recorder->watch = watcher;
        return recorder;
    }};
}

}  // namespace gobblenet
