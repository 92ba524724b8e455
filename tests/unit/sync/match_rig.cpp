#include "tests/unit/sync/match_rig.hpp"

#include <stdexcept>

#include "common/maze/builtin.hpp"

namespace gobblenet {
namespace {

// As on a connection, a payload never arrives after a newer one. The path's route carries its number.
template <typename Receiver>
void receive_in_order(LossyLink& link, Time now, std::uint64_t& newest, const Receiver& receive) {
    while (const auto arrival = link.receive(now)) {
        if (arrival->path.route <= newest) continue;
        newest = arrival->path.route;
        receive(arrival->bytes);
    }
}

NetPath numbered(std::uint64_t number) {
    NetPath path;
    path.route = number;
    return path;
}

}  // namespace

pb::Snapshot parsed(const std::string& payload) {
    pb::Snapshot message;
    if (!message.ParseFromString(payload)) throw std::invalid_argument("not a snapshot");
    return message;
}

match::MatchPlan plan_for(const GameSettings& settings, SeatSet players) {
    return {.settings = settings, .maze = builtin_maze(make_rules(settings).default_maze), .lineup = {players, 1}};
}

void MatchRig::Client::send_update(std::string_view payload) {
    updates.emplace_back(payload);
    down.send(payload, rig.now, numbered(++rig.payloads_));
}

MatchRig::Client& MatchRig::add(Seat seat, const LinkQuality& quality) {
    Client& client = clients_.emplace_back(*this, quality, 2 * clients_.size() + 1);
    client.viewer.set_seats(local_seats(seat));
    return client;
}

void MatchRig::run_frame() {
    for (Client& client : clients_) {
        const std::optional<std::string> input = client.sync.poll_input(now);
        if (input) client.up.send(client.inputs.emplace_back(*input), now, numbered(++payloads_));
    }
    now += frame_length;
    ++frames_;
    if (!server_is_stalled) run_server();
    for (Client& client : clients_) {
        receive_in_order(client.down, now, client.newest_down,
                         [&](const std::string& bytes) { client.sync.receive_update(bytes, now, client.round_trip); });
    }
}

void MatchRig::run_server() {
    for (Client& client : clients_) {
        receive_in_order(client.up, now, client.newest_up,
                         [&](const std::string& bytes) { match.receive_input(client.viewer, bytes); });
    }
    if (frames_ % 4 == 0) {
        match.tick();
        for (Client& client : clients_) match.send(client.viewer, client);
    }
    for (Client& client : clients_) match.relay(client.viewer, client);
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
