#include "tests/unit/sync/match_rig.hpp"

#include "common/maze/builtin.hpp"

namespace gobblenet {

match::MatchPlan plan_for(const GameSettings& settings, SeatSet players) {
    return {.settings = settings, .maze = builtin_maze(make_rules(settings).default_maze), .lineup = {players, 1}};
}

void MatchRig::Client::send_update(std::string_view payload) {
    updates.emplace_back(payload);
    down.send(payload, rig.now);
}

MatchRig::Client& MatchRig::add(Seat seat, const LinkQuality& quality) {
    Client& client = clients_.emplace_back(*this, quality);
    client.viewer.set_seats({seat, no_seat});
    return client;
}

void MatchRig::run_frame() {
    for (Client& client : clients_) {
        const std::optional<std::string> input = client.sync.poll_input(now);
        if (input) client.up.send(client.inputs.emplace_back(*input), now);
    }
    now += frame_length;
    if (++frames_ % 4 == 0 && !server_is_stalled) {
        for (Client& client : clients_) {
            while (const auto arrival = client.up.receive(now)) match.receive_input(client.viewer, arrival->bytes);
        }
        match.tick();
        for (Client& client : clients_) match.send(client.viewer, client);
    }
    for (Client& client : clients_) {
        while (const auto arrival = client.down.receive(now)) {
            client.sync.receive_update(arrival->bytes, now, client.link.round_trip);
        }
    }
}

void MatchRig::run_ticks(Tick ticks) {
    for (int frame = 0; frame < 4 * ticks; ++frame) run_frame();
}

bool MatchRig::watch_until(Client& client, const std::function<bool(const sync::Frame&)>& watch, Tick limit) {
    for (int count = 0; count < 4 * limit; ++count) {
        run_frame();
        const std::optional<sync::Frame> frame = client.sync.frame(now);
        if (frame && watch(*frame)) return true;
    }
    return false;
}

}  // namespace gobblenet
