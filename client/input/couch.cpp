#include "client/input/couch.hpp"

#include <algorithm>

namespace gobblenet::input {

void Couch::handle(const InputEvent& event) {
    using enum InputKind;
    if (event.kind == pad_connected || event.kind == pad_disconnected) {
        connected_[event.pad] = event.kind == pad_connected;
        presses_[event.pad] = 0;
    }
    const bool by_pad = event.kind == pad_down && event.button >= PadButton::accept;
    if (event.kind == pad_down) connected_[event.pad] = true;
    if (by_pad) ++presses_[event.pad];
    if (!by_pad && event.kind != key_down && event.kind != pointer_down) return;
    for (int pad = 0; pad < max_pads; ++pad) others_pressed_[pad] |= !by_pad || pad != event.pad;
}

Couch::Owners Couch::owners() const {
    if (claims_) return *claims_;
    Owners shared{};
    shared[second_keys] = std::min(1, players_ - 1);
    int player = std::max(0, players_ - static_cast<int>(std::ranges::count(connected_, true)));
    for (int pad = 0; pad < max_pads && player < players_; ++pad) {
        if (connected_[pad]) shared[pad] = player++;
    }
    return shared;
}

int Couch::player_of(Device device) const {
    return owners()[device];
}

std::optional<Device> Couch::device_of(int player) const {
    for (Device device = 0; device <= second_keys; ++device) {
        if (player_of(device) == player && (device >= max_pads || connected_[device])) return device;
    }
    return std::nullopt;
}

void Couch::set_players(int count) {
    for (int pad = 0; pad < max_pads; ++pad) {
        if (player_of(pad) > 0) presses_[pad] = 0;  // It can join again.
    }
    players_ = count;
    claims_.reset();
}

bool Couch::join(Device device) {
    if (players_ == max_local_players) return false;
    claims_ = owners();
    (*claims_)[device] = players_++;
    return true;
}

void Couch::leave(int player) {
    claims_ = owners();
    for (int& owner : *claims_) owner = owner == player ? 0 : owner - static_cast<int>(owner > player);
    --players_;
}

}  // namespace gobblenet::input
