// Keys, and what the player has bound them to.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gobblenet::input {

// A place on the keyboard, called after the key that a US layout has there. The numbers are SFML's key codes, which
// are the same from 2.5 to 3.x; only the keys that the program itself mentions are spelled out.
enum class Key : std::int8_t {
    unknown = -1,
    a = 0,
    b = 1,
    c = 2,
    d = 3,
    e = 4,
    f = 5,
    g = 6,
    h = 7,
    j = 9,
    m = 12,
    o = 14,
    p = 15,
    q = 16,
    r = 17,
    s = 18,
    t = 19,
    u = 20,
    v = 21,
    w = 22,
    digit_0 = 26,
    escape = 36,
    left_bracket = 46,
    right_bracket = 47,
    comma = 49,
    period = 50,
    space = 57,
    enter = 58,
    backspace = 59,
    tab = 60,
    page_up = 61,
    page_down = 62,
    end = 63,
    home = 64,
    insert = 65,
    erase = 66,
    left = 71,
    right = 72,
    up = 73,
    down = 74,
    f1 = 85,
    f2 = 86,
    f3 = 87,
    f11 = 95,
    pause = 100,
};
inline constexpr int key_count = static_cast<int>(Key::pause) + 1;

constexpr Key digit_key(int digit) {
    return static_cast<Key>(static_cast<int>(Key::digit_0) + digit);
}

std::string_view key_name(Key key);
std::optional<Key> key_named(std::string_view name);  // In any letter case.

// The two sets of steering keys come first, each in the order of all_directions.
enum class Action : std::uint8_t {
    up,
    left,
    down,
    right,
    second_up,
    second_left,
    second_down,
    second_right,
    pause,
    chat,
    vote_yes,
    vote_no,
    follow,
    follow_previous,
    director,
    overlay,
    ghosts_view,
    instant_replay,
    last_seconds,
    clean_feed,
    view_choices,
    take_seat,
    mute,
    statistics,
    fullscreen,
};

struct ActionInfo {
    std::string_view name;  // In the settings file.
    std::string_view label;
    Key default_key;
};

inline constexpr std::array<ActionInfo, 25> actions{{
    {"up", "Up", Key::up},
    {"left", "Left", Key::left},
    {"down", "Down", Key::down},
    {"right", "Right", Key::right},
    {"second_up", "Up (second set)", Key::w},
    {"second_left", "Left (second set)", Key::a},
    {"second_down", "Down (second set)", Key::s},
    {"second_right", "Right (second set)", Key::d},
    {"pause", "Pause", Key::p},
    {"chat", "Chat", Key::t},
    {"vote_yes", "Vote yes", Key::f1},
    {"vote_no", "Vote no", Key::f2},
    {"follow", "Follow the next player", Key::f},
    {"follow_previous", "Follow the one before", Key::q},
    {"director", "Director", Key::c},
    {"overlay", "Ghosts' targets", Key::o},
    {"ghosts_view", "What the ghosts see", Key::g},
    {"instant_replay", "Replay the last catch", Key::r},
    {"last_seconds", "Replay five seconds", Key::b},
    {"clean_feed", "Clean feed", Key::h},
    {"view_choices", "View", Key::v},
    {"take_seat", "Ask for a seat", Key::j},
    {"mute", "Mute", Key::m},
    {"statistics", "Network figures", Key::f3},
    {"fullscreen", "Fullscreen", Key::f11},
}};

inline const ActionInfo& info_of(Action action) {
    return actions[static_cast<std::size_t>(action)];
}

// Escape, Enter and Tab work the menus.
bool is_bindable(Key key);

// Every action has a key of its own.
class Bindings {
public:
    Bindings();

    Key key_for(Action action) const { return keys_[static_cast<std::size_t>(action)]; }
    std::optional<Action> action_of(Key key) const;

    // An action that had this key gets the other's old one.
    void bind(Action action, Key key);

    bool operator==(const Bindings&) const = default;

private:
    std::array<Key, actions.size()> keys_{};
};

}  // namespace gobblenet::input
