#include "tests/support/virtual_network.hpp"

#include <algorithm>
#include <utility>

namespace gobblenet {

void Guest::set_link(const LinkQuality& quality) {
    up.set_quality(quality);
    down.set_quality(quality);
}

void Guest::stall(Time until) {
    up.stall(until);
    down.stall(until);
}

VirtualNetwork::VirtualNetwork(rooms::ServerSettings settings, rooms::Services services, std::uint64_t seed)
    : settings_(std::move(settings)), services_(std::move(services)), seed_(seed) {
    if (!settings_.seed) settings_.seed = seed;
    start_server();
}

void VirtualNetwork::start_server(int key_number) {
    DatagramSink& sink = *this;
    server_ = std::make_unique<rooms::GameServer>(settings_, test_identity(key_number), sink, services_);
}

session::SessionSettings VirtualNetwork::player(int number, Wish wish, bool ready) {
    JoinRequest request;
    request.wish = wish;
    request.ready = ready;
    return {.identity = test_identity(number), .names = {"P" + std::to_string(number)}, .join = request};
}

Guest& VirtualNetwork::add(const session::SessionSettings& settings, const LinkQuality& quality) {
    const std::size_t index = guests_.size();
    const std::uint64_t seed = seed_ * 1'000'000 + 2 * index;
    // The port tells which guest a datagram is for, wherever the guest has moved.
    const Address address{Ip::v4(10, 0, static_cast<std::uint8_t>(index >> 8), static_cast<std::uint8_t>(index)),
                          static_cast<std::uint16_t>(index + 1)};
    Guest& guest = *guests_.emplace_back(std::make_unique<Guest>(Guest{address, {quality, seed}, {quality, seed + 1}}));
    const auto transmit = [this, &guest](std::string_view bytes) { guest.up.send(bytes, now_, {guest.address}); };
    guest.session = std::make_unique<session::Session>(settings, transmit, now_);
    return guest;
}

void VirtualNetwork::send(const NetPath& path, std::string_view bytes) {
    Guest& guest = *guests_.at(path.remote.port - 1);
    if (guest.session && guest.address == path.remote) guest.down.send(bytes, now_);
}

Time VirtualNetwork::next_due(const Guest& guest) {
    if (!guest.session) return Time::max();
    return std::min(
        {guest.down.next_arrival(), guest->next_update(), guest.pilot ? guest.pilot->next_turn() : Time::max()});
}

void VirtualNetwork::attend(Guest& guest) {
    while (const auto arrival = guest.down.receive(now_)) guest->receive(arrival->bytes, now_);
    if (guest.pilot) guest.pilot->play(*guest.session, now_);
    guest->update(now_);
}

// As on a real server, datagrams wait in the socket until it wakes.
void VirtualNetwork::drain() {
    for (const auto& guest : guests_) {
        while (const auto arrival = guest->up.receive(now_)) {
            if (server_) server_->receive(arrival->read_at(now_), now_);
        }
    }
}

// A real server sleeps through a tick that can wait, and runs it later.
void VirtualNetwork::wake_server() {
    const bool is_tick = now_ == next_tick_;
    const bool is_urgent = server_ && server_->relays_between_ticks(now_);
    const bool relays = is_urgent || (server_ && !server_->next_tick_can_wait());
    drain();
    if (is_tick) next_tick_ += tick_length;
    if (is_tick && server_) server_->tick(now_);
    if (relays) server_->relay(now_);
    next_wake_ =
        is_urgent && now_ + rooms::relay_interval * 3 / 2 < next_tick_ ? now_ + rooms::relay_interval : next_tick_;
    if (is_tick && after_tick) after_tick();
}

void VirtualNetwork::run_for(Duration length) {
    const Time end = now_ + length;
    while (now_ < end) {
        // Guests affect each other only through the server, so each can be taken to its next waking alone.
        const Time start = now_;
        const Time stop = std::min(end, next_wake_);
        for (const auto& guest : guests_) {
            now_ = start;
            for (Time due = next_due(*guest); due <= stop; due = next_due(*guest)) {
                now_ = std::max(now_, due);
                attend(*guest);
            }
        }
        now_ = stop;
        if (now_ == next_wake_) wake_server();
    }
}

bool VirtualNetwork::run_until(const std::function<bool()>& is_done, Duration limit) {
    for (const Time end = now_ + limit; !is_done(); run_for(tick_length)) {
        if (now_ >= end) return false;
    }
    return true;
}

}  // namespace gobblenet
