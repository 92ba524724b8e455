// How well prediction matches the server, and what it costs: players who are each on a link of the same quality.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>

#include "client/session/session.hpp"
#include "common/bot/bot.hpp"
#include "tests/bench/netcode_log.hpp"
#include "tests/support/lossy_link.hpp"

namespace gobblenet {

inline constexpr int trial_players = 5;
inline constexpr GameSettings tag_at_full_sight{.mode = Mode::tag, .full_sight = true};
// A browser's.
inline constexpr LinkQuality tcp_link{.round_trip = std::chrono::milliseconds(30), .loss_percent = 1, .stream = true};

struct NetcodeTrial {
    LinkQuality link;
    std::chrono::seconds length;
    std::uint64_t seed = 1;
    GameSettings game = tag_at_full_sight;
};

// A bot with a person's delay: it acts on the frame of 200 ms ago, run on in its head with nobody else turning.
class SlowPlayer {
public:
    explicit SlowPlayer(std::uint64_t seed) : bot_(Skill::normal, seed) {}

    // Call it for each frame.
    void play(session::Session& session, Time now, NetcodeLog& log);

private:
    Direction decide(const sync::Frame& frame, Seat seat);

    Bot bot_;
    std::deque<State> seen_;
    Direction joystick_ = Direction::none;
    Time next_request_;
};

NetcodeFigures try_in_virtual_time(const NetcodeTrial& trial);

// For one player and one second of play. Bytes are UDP payload.
struct PlayerTraffic {
    double bytes_down = 0;
    double bytes_up = 0;
    double packets_down = 0;
    double packets_up = 0;
};

// Of one room of `gobblenet-bot`'s players, in virtual time.
PlayerTraffic count_traffic(const NetcodeTrial& trial, int players, Skill skill = Skill::normal);

}  // namespace gobblenet
