#pragma once

#include <functional>
#include <memory>

#include "client/screens/screen.hpp"
#include "client/session/session.hpp"

namespace gobblenet::screens {

std::unique_ptr<Screen> make_replay_list(App& app);

// If the file cannot be played, a message that says why.
std::unique_ptr<Screen> make_replay_viewer(App& app, const std::string& file);
std::unique_ptr<Screen> make_replay_viewer(App& app, const std::string& name, const std::function<Replay()>& open);

// Plays the session's latest match.
void watch_replay(App& app, session::Session& session);

// Saves the session's latest match, as far as it has come, once the pass is over, and says how that went.
void save_replay(App& app, session::Session& session, std::function<void()> when_saved = {});

}  // namespace gobblenet::screens
