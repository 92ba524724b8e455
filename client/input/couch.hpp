// Who shares this computer, and which keys and gamepads are whose.
#pragma once

#include <array>
#include <optional>

#include "client/input/gamepads.hpp"
#include "common/game/state.hpp"

namespace gobblenet::input {

// A gamepad's number, or one of the two sets of steering keys.
using Device = int;
inline constexpr Device first_keys = max_pads;
inline constexpr Device second_keys = max_pads + 1;

// The first player has every device that nobody else has.
class Couch {
public:
    void handle(const InputEvent& event);  // Give it every event.

    int players() const { return players_; }
    int player_of(Device device) const;
    std::optional<Device> device_of(int player) const;  // A gamepad before keys. Empty if they cannot steer.

    // Shares out the devices: a set of keys each to the first two, and gamepads from the last player backwards.
    void set_players(int count);

    // Whether the button that was just pressed is the first on a pad that nobody has used.
    bool is_newcomer(int pad) const { return presses_[pad] == 1 && others_pressed_[pad] && player_of(pad) == 0; }

    // Adds a player on this device. False if the couch is full.
    bool join(Device device);
    // Later players move up. Not for the first.
    void leave(int player);

private:
    using Owners = std::array<int, second_keys + 1>;

    Owners owners() const;

    int players_ = 1;
    std::optional<Owners> claims_;  // Once anyone has joined by a press.
    std::array<bool, max_pads> connected_{};
    std::array<int, max_pads> presses_{};
    std::array<bool, max_pads> others_pressed_{};
};

}  // namespace gobblenet::input
