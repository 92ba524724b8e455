// What the game remembers between runs, and its two TOML files.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "client/input/key.hpp"
#include "common/lobby/lobby.hpp"
#include "common/net/identity.hpp"

namespace gobblenet {

enum class TouchButtons : std::uint8_t { orchard, always, never };

inline constexpr std::size_t max_recent_names = 5;

struct Settings {
    std::string name;  // Empty: one is made up from the key.
    std::string second_name = "Player 2";
    std::vector<std::string> recent_names;  // Put to solo results, the latest first.

    int music_volume = 60;
    int effects_volume = 80;
    bool muted = false;

    bool fullscreen = false;
    bool reduced_motion = false;
    bool name_tags = true;
    bool streamer_mode = false;
    TouchButtons touch_buttons = TouchButtons::orchard;

    Bindings bindings;

    RoomOptions solo;
    Wish solo_wish = Wish::runner;

    bool operator==(const Settings&) const = default;
};

// Servers go by HostAndPort::to_string.
struct KnownServers {
    std::vector<std::string> favourites;
    std::map<std::string, PublicKey> keys;
    bool operator==(const KnownServers&) const = default;
};

// These read all that is sound into their second argument, and return the first fault with its line, or nothing.
std::string read_toml(std::string_view text, Settings& settings);
std::string read_toml(std::string_view text, KnownServers& servers);

std::string to_toml(const Settings& settings);
std::string to_toml(const KnownServers& servers);

}  // namespace gobblenet
