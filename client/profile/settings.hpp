// What the game remembers between runs, and its two TOML files.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/input/key.hpp"
#include "common/lobby/lobby.hpp"
#include "common/net/identity.hpp"

namespace gobblenet::profile {

enum class TouchButtons : std::uint8_t { orchard, always, never };

inline constexpr std::size_t max_recent_names = 5;
inline constexpr std::size_t max_address_length = 300;

struct Settings {
    std::string name;  // Empty: one is made up from the key.
    std::string second_name = "Player 2";
    std::string third_name = "Player 3";
    std::string fourth_name = "Player 4";
    std::vector<std::string> recent_names;  // Put to solo results, the latest first.
    std::string last_address;               // Typed under Join.
    int lessons_learnt = 0;                 // A bit for each view::Lesson that has been shown.

    int music_volume = 60;
    int effects_volume = 80;
    bool muted = false;

    bool fullscreen = false;
    bool reduced_motion = false;
    bool name_tags = true;
    bool streamer_mode = false;
    TouchButtons touch_buttons = TouchButtons::orchard;

    input::Bindings bindings;

    RoomOptions solo;
    Wish solo_wish = Wish::runner;

    bool operator==(const Settings&) const = default;
};

// Servers go by HostAndPort::to_string, and among the keys in lower case.
struct KnownServers {
    std::vector<std::string> favourites;
    std::map<std::string, PublicKey> keys;
    bool operator==(const KnownServers&) const = default;
};

// These read all that is sound into their second argument, and return the first fault with its line, or nothing.
std::string read_toml(std::string_view text, Settings& settings);
std::string read_toml(std::string_view text, KnownServers& servers);

// The file with only what differs between `before` and `after` changed; with no text, a new file that has everything.
// The text must be without a fault. Throws std::runtime_error if a value finds no place in it.
std::string with_changes(const std::optional<std::string>& text, const Settings& before, const Settings& after);
std::string with_changes(const std::optional<std::string>& text, const KnownServers& before, const KnownServers& after);

}  // namespace gobblenet::profile
