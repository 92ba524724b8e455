#pragma once

#include <filesystem>
#include <memory>

#include "client/screens/screen.hpp"
#include "client/session/session.hpp"

namespace gobblenet::screens {

std::unique_ptr<Screen> make_replay_list(App& app);

// If the file cannot be played, a message that says why.
std::unique_ptr<Screen> make_replay_viewer(App& app, const std::filesystem::path& file);

// Saves the session's latest match, as far as it has come, among the replays, and says how that went. True if it did.
bool save_replay(App& app, session::Session& session);

}  // namespace gobblenet::screens
