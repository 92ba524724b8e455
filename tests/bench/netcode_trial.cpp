#include "tests/bench/netcode_trial.hpp"

#include <cmath>
#include <utility>

#include "common/game/step.hpp"
#include "tests/support/state_watcher.hpp"
#include "tests/support/virtual_network.hpp"

namespace gobblenet {
namespace {

constexpr std::size_t reaction_frames = 12;

// The newest snapshot is a tick old on average, and 100 ms is six ticks.
constexpr Tick past_ticks = 5;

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

void ErrorTally::add(double error) {
    ++counts_[error];
    ++count_;
}

double ErrorTally::mean() const {
    double sum = 0;
    for (const auto& [error, count] : counts_) sum += error * static_cast<double>(count);
    return sum / static_cast<double>(count_);
}

double ErrorTally::percentile_99() const {
    std::int64_t seen = 0;
    for (const auto& [error, count] : counts_) {
        seen += count;
        if (seen * 100 >= count_ * 99) return error;
    }
    return 0;
}

double ErrorTally::percent_over_a_tile() const {
    Share share{0, count_};
    for (auto entry = counts_.upper_bound(tile_size); entry != counts_.end(); ++entry) share.hits += entry->second;
    return share.percent();
}

NetcodeLog::Poses NetcodeLog::poses_of(const State& state) {
    Poses poses;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Actor& actor = state.actors[seat];
        poses[seat] = {actor.position, actor.spawns, actor.role, actor.is_player(), actor.joystick};
    }
    return poses;
}

void NetcodeLog::add_truth(int match, const State& state) {
    if (state.phase == Phase::playing) truth_[{match, state.tick}] = poses_of(state);
}

void NetcodeLog::add_frame(const sync::Frame& frame, Seat own, Tick confirmed) {
    maze_ = frame.maze;
    shown_.push_back({{frame.match, frame.state.tick}, confirmed, own, poses_of(frame.state)});
}

void NetcodeLog::add_change(const sync::Frame& next_frame, Seat own, Direction direction) {
    shown_next_frame_.add(next_frame.state.actors[own].joystick == direction);
    changes_[{{next_frame.match, next_frame.state.tick}, own}] = direction;
}

void NetcodeLog::compare(const Shown& shown, NetcodeFigures& figures) const {
    const auto truth = truth_.find(shown.moment);
    if (truth == truth_.end()) return;
    const Poses& past = truth_.lower_bound({shown.moment.first, shown.confirmed - past_ticks})->second;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Pose& real = truth->second[seat];
        if (seat == shown.own || real.role == Role::none) continue;
        const auto is_comparable = [&](const Pose& pose) {
            return pose.spawns == real.spawns && pose.role == real.role;
        };
        const auto error_of = [&](const Pose& pose) {
            const Pixel offset = maze_->offset(pose.position, real.position);
            return std::hypot(offset.x, offset.y);
        };
        figures.awaiting_respawn.add(!is_comparable(shown.poses[seat]));
        if (is_comparable(shown.poses[seat])) {
            (real.is_player ? figures.other_people : figures.computer_ghosts).add(error_of(shown.poses[seat]));
        }
        if (is_comparable(past[seat])) {
            (real.is_player ? figures.other_people_in_the_past : figures.computer_ghosts_in_the_past)
                .add(error_of(past[seat]));
        }
    }
}

NetcodeFigures NetcodeLog::figures() const {
    NetcodeFigures figures;
    figures.shown_next_frame = shown_next_frame_;
    for (const Shown& shown : shown_) compare(shown, figures);
    for (const auto& [when, direction] : changes_) {
        const auto truth = truth_.find(when.first);
        if (truth != truth_.end()) figures.applied_on_time.add(truth->second[when.second].joystick == direction);
    }
    figures.changes_per_second =
        static_cast<double>(shown_next_frame_.total) * ticks_per_second / static_cast<double>(shown_.size());
    return figures;
}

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
    log.add_frame(*frame, seat, session.match().confirmed()->tick);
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

NetcodeFigures try_in_virtual_time(const LinkQuality& link, std::chrono::seconds length, std::uint64_t seed) {
    NetcodeLog log;
    rooms::ServerSettings settings;
    settings.game = trial_game;
    VirtualNetwork network(
        settings, watch_states([&](int id, const match::Match& match) { log.add_truth(id, match.state()); }), seed);
    std::vector<std::pair<Guest*, SlowPlayer>> players;
    players.reserve(trial_players);
    for (int number = 0; number < trial_players; ++number) {
        players.emplace_back(&network.add(VirtualNetwork::player(number), link), SlowPlayer(seed * 100 + number));
    }
    // Each display runs at about 60 Hz, out of step with the others and drifting against the server.
    constexpr Duration stagger = std::chrono::microseconds(16'600) / trial_players;
    network.run_for(std::chrono::seconds(3));
    for (const Time end = network.now() + length; network.now() < end;) {
        for (auto& [guest, player] : players) {
            network.run_for(stagger);
            player.play(*guest->session, network.now(), log);
        }
    }
    return log.figures();
}

}  // namespace gobblenet
