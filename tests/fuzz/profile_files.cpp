// A player's settings.toml or servers.toml. If the game can read it, then saving over it loses nothing.
// Seed it with tests/stored/0.1.0/profile/.
#include <stdexcept>

#include "client/profile/settings.hpp"
#include "tests/fuzz/fuzz_script.hpp"

namespace gobblenet {
namespace {

void change(profile::Settings& settings) {
    settings.name = "Zoë \"#\"";
    settings.recent_names = {"Ann", "Bob"};
    settings.music_volume = (settings.music_volume + 1) % 100;
    settings.muted = !settings.muted;
    settings.solo.game.rule_set = RuleSet::retro;
    settings.bindings = {};
}

void change(profile::KnownServers& servers) {
    servers.favourites = {"[::1]:7"};
    servers.keys["a.example:7"] = {};
}

template <typename Contents>
void read_and_save(const std::string& text) try {
    Contents before;
    if (!profile::read_toml(text, before).empty()) return;
    Contents after = before;
    change(after);
    Contents saved;
    require(profile::read_toml(profile::with_changes(text, before, after), saved).empty() && saved == after);
} catch (const std::runtime_error& refusal) {
    require(std::string_view(refusal.what()).starts_with("there is no "));
}

}  // namespace
}  // namespace gobblenet

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gobblenet;
    const std::string text(input_text(data, size));
    read_and_save<profile::Settings>(text);
    read_and_save<profile::KnownServers>(text);
    return 0;
}
