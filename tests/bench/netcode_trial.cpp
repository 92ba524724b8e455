#include "tests/bench/netcode_trial.hpp"

#include <utility>

#include "common/game/step.hpp"
#include "tests/support/state_watcher.hpp"
#include "tests/support/virtual_network.hpp"

namespace gobblenet {
namespace {

constexpr std::size_t reaction_frames = 12;

// A sprite in a predicted catch or swap waits for the server, and does not answer the joystick.
bool is_held(const State& predicted, const State& confirmed, Seat seat) {
    bool held = false;
    predicted.events.for_each_since(confirmed.events.count, [&](const Event& event) {
        const bool changes_role = event.kind == EventKind::became_runner || event.kind == EventKind::became_ghost;
        held =
            held || event.other == seat || (changes_role && event.seat == seat) || event.kind == EventKind::match_over;
    });
    return held;
}

}  // namespace

void SlowPlayer::play(session::Session& session, Time now, NetcodeLog& log) {
    if (!session.room()) return;
    if (session.room()->phase != RoomPhase::playing && !session.room()->own.front().ready && now >= next_request_) {
        next_request_ = now + std::chrono::seconds(1);
        session.set_ready(true);
    }
    const std::optional<sync::Frame> frame = session.match().frame(now);
    if (!frame || frame->own_seats.empty() || frame->state.phase != Phase::playing) {
        seen_.clear();
        return;
    }
    const Seat seat = *frame->own_seats.begin();
    log.add_frame(*frame, seat);
    const Direction wanted = decide(*frame, seat);
    if (std::exchange(joystick_, wanted) == wanted) return;
    session.steer(0, wanted, now);
    const sync::Frame next = *session.match().frame(now);
    if (!is_held(next.state, *session.match().confirmed(), seat)) log.add_change(next, seat, wanted);
}

Direction SlowPlayer::decide(const sync::Frame& frame, Seat seat) {
    seen_.push_back(frame.state);
    if (seen_.size() > reaction_frames) seen_.pop_front();
    State imagined = seen_.front();
    for (const State& later : seen_) {
        Inputs inputs;
        for (Seat other = 0; other < max_seats; ++other) inputs.joysticks[other] = imagined.actors[other].joystick;
        inputs.joysticks[seat] = later.actors[seat].joystick;
        if (imagined.tick < later.tick) step(imagined, *frame.maze, frame.rules, inputs);
    }
    // People always know where they themselves are.
    imagined.actors[seat] = frame.state.actors[seat];
    return bot_.steer(imagined, *frame.maze, frame.rules, seat);
}

NetcodeFigures try_in_virtual_time(const NetcodeTrial& trial) {
    NetcodeLog log(trial.link.round_trip);
    rooms::ServerSettings settings;
    settings.game = trial.game;
    const auto watch = [&](int id, const match::Match& match) { log.add_truth(id, match.state()); };
    VirtualNetwork network(settings, watch_states(watch), trial.seed);
    std::vector<std::pair<Guest*, SlowPlayer>> players;
    players.reserve(trial_players);
    for (int number = 0; number < trial_players; ++number) {
        players.emplace_back(&network.add(VirtualNetwork::player(number), trial.link),
                             SlowPlayer(trial.seed * 100 + number));
    }
    // Each display runs at about 60 Hz, out of step with the others and drifting against the server.
    constexpr Duration stagger = std::chrono::microseconds(16'600) / trial_players;
    network.run_for(std::chrono::seconds(3));
    for (const Time end = network.now() + trial.length; network.now() < end;) {
        for (auto& [guest, player] : players) {
            network.run_for(stagger);
            player.play(*guest->session, network.now(), log);
        }
    }
    return log.figures();
}

PlayerTraffic count_traffic(const NetcodeTrial& trial, int players, Skill skill) {
    rooms::ServerSettings settings;
    settings.game = trial.game;
    VirtualNetwork network(settings, {}, trial.seed);
    for (int number = 0; number < players; ++number) {
        network.add(VirtualNetwork::player(number), trial.link).pilot.emplace(skill, trial.seed * 100 + number);
    }
    network.run_for(std::chrono::seconds(5));  // Past the countdown.
    const EndpointCounters before = network.server().counters();
    network.run_for(trial.length);
    const auto each_second = [&](std::int64_t EndpointCounters::* counter) {
        return static_cast<double>(network.server().counters().*counter - before.*counter) /
               static_cast<double>(players * trial.length.count());
    };
    return {each_second(&EndpointCounters::bytes_out), each_second(&EndpointCounters::bytes_in),
            each_second(&EndpointCounters::packets_out), each_second(&EndpointCounters::packets_in)};
}

}  // namespace gobblenet
