#include "client/sync/match_sync.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "client/sync/event_cursor.hpp"
#include "client/sync/input_sender.hpp"
#include "client/sync/interpolator.hpp"
#include "client/sync/match_recording.hpp"
#include "client/sync/predictor.hpp"
#include "client/sync/tick_clock.hpp"
#include "common/wire/checked.hpp"

namespace gobblenet::sync {
namespace {

using namespace std::chrono_literals;

constexpr Duration spectator_send_interval = 100ms;
constexpr double first_margin_ticks = 2;
constexpr std::size_t clock_reports_kept = 24;  // Four or five seconds of them.
// The server may put its ticks off until its next snapshot, and pass changes on meanwhile.
constexpr Tick most_ticks_owed = 6;
// With a shorter round trip, the server never needs an older base than it uses unasked.
constexpr Duration long_round_trip = 400ms;

// All that is forgotten when the next match starts.
struct MatchInProgress {
    explicit MatchInProgress(const pb::MatchStart& start) : reader(start) {}

    SnapshotReader reader;
    LocalSeats seats = local_seats();
    Tick delay = 0;
    TickClock clock{TickClock::Safe::ahead, clock_reports_kept};
    InputSender inputs;
    Time next_spectator_send;
    Duration round_trip{};
    bool wants_snapshot = false;           // An advance was not valid, so the next would not be either.
    std::unique_ptr<Predictor> predictor;  // Made by the first frame that needs it.
    Interpolator interpolator;
    EventCursor events;
    std::shared_ptr<const Roster> recorded_roster;

    bool is_playing() const { return seats != local_seats(); }

    // The tick that a joystick change made now applies on.
    Tick tick_under_way(Time now) const {
        if (clock.is_running()) return static_cast<Tick>(clock.tick_at(now)) + 1;
        return reader.newest() ? reader.newest()->snapshot.state.tick + 1 : 0;
    }

    double round_trip_ticks() const { return std::chrono::duration<double>(round_trip).count() * ticks_per_second; }

    void follow_server_clock(const pb::Snapshot& message, const Snapshot& snapshot, Time now) {
        const Tick tick = snapshot.state.tick;
        if (snapshot.paused) {
            clock.stop();
        } else if (!clock.is_running() || clock.tick_at(now) < tick) {
            clock.start(tick + round_trip_ticks() + first_margin_ticks, now);
            inputs.hurry(now);
        } else if (const auto sent = inputs.sent(message.input_sequence()); sent && message.has_input_margin()) {
            // The first tick that the input could have applied on. One well after this state means that the report is
            // so old that its sequence has been used again.
            const double arrival = static_cast<double>(sent->tick) - message.input_margin();
            const bool is_plausible = arrival >= 0 && arrival <= tick + 1 + most_ticks_owed;
            if (is_plausible && clock.observe(arrival, sent->time, now)) inputs.hurry(now);
        }
    }
};

}  // namespace

struct MatchSync::Parts {
    std::optional<MatchInProgress> match;
    std::array<Direction, max_local_players> joysticks{};
    SyncStats stats;
    bool keeps_replays = false;
    std::optional<MatchRecording> recording;

    std::shared_ptr<const Scene> read(const pb::Snapshot& message) try {
        std::vector<Scene> passed;
        std::shared_ptr<const Scene> scene = match->reader.read(message, recording ? &passed : nullptr);
        if (!scene) return nullptr;
        if (!message.has_advance()) {
            match->wants_snapshot = false;
            match->inputs.owe_acknowledgement();
        }
        if (recording) {
            // A new roster comes with the advance that ends in its change.
            for (const Scene& earlier : passed) recording->add(earlier, *match->recorded_roster);
            match->recorded_roster = match->reader.roster();
            recording->add(*scene, *match->recorded_roster);
        }
        return scene;
    } catch (const WireError&) {
        match->wants_snapshot = match->wants_snapshot || message.has_advance();
        throw;
    }

    void set_seats(const pb::MatchSeats& seats) {
        checked<int>("the number of seats", seats.seats_size(), fewest_seats_listed, max_local_players);
        const auto delay = checked<Tick>("the delay", seats.delay_ticks(), 0, 3'600 * ticks_per_second);
        LocalSeats given = local_seats();
        std::ranges::transform(seats.seats(), given.begin(),
                               [](int seat) { return checked<Seat>("a seat", seat, no_seat, max_seats - 1); });
        const LocalSeats before = std::exchange(match->seats, given);
        match->delay = delay;
        if (match->seats == before) return;
        match->clock.stop();
        match->predictor.reset();
        match->interpolator = {};
        if (match->reader.newest() && !match->is_playing()) match->interpolator.add(match->reader.newest(), {});
        // A key that is already down counts in the new seat.
        for (int player = 0; player < max_local_players; ++player) {
            const bool is_new_seat = match->seats[player] != no_seat && match->seats[player] != before[player];
            const bool moved = joysticks[player] != Direction::none || match->inputs.has_moved(player);
            if (is_new_seat && moved) match->inputs.record(player, joysticks[player], 0);
        }
    }
};

MatchSync::MatchSync() : parts_(std::make_unique<Parts>()) {}
MatchSync::MatchSync(MatchSync&&) noexcept = default;
MatchSync& MatchSync::operator=(MatchSync&&) noexcept = default;
MatchSync::~MatchSync() = default;

void MatchSync::receive_message(const pb::MatchMessage& message) {
    std::optional<MatchInProgress>& match = parts_->match;
    if (message.has_start()) {
        match = MatchInProgress(message.start());
        if (parts_->keeps_replays && !parts_->recording) parts_->recording.emplace();
        if (parts_->recording) parts_->recording->start(match->reader.match(), match->reader.rules().settings);
        return;
    }
    if (!match) throw WireError("a match's message came before its start");
    if (message.has_maze()) match->reader.add_maze(message.maze());
    if (message.has_roster()) match->reader.set_roster(message.roster());
    if (message.has_seats()) parts_->set_seats(message.seats());
}

void MatchSync::receive_update(std::string_view payload, Time now, Duration round_trip) try {
    if (!parts_->match) return;
    MatchInProgress& match = *parts_->match;
    static thread_local pb::Snapshot message;
    if (!message.ParseFromArray(payload.data(), static_cast<int>(payload.size()))) throw WireError("not a snapshot");
    if (message.has_advance() && match.wants_snapshot) return;
    const std::shared_ptr<const Scene> before = match.reader.newest();
    const std::shared_ptr<const Scene> scene = parts_->read(message);
    if (!scene) return;
    ++parts_->stats.snapshots;
    if (before) parts_->stats.ticks += std::max(0, scene->snapshot.state.tick - before->snapshot.state.tick);
    match.round_trip = round_trip;
    match.inputs.acknowledge(message.changes_received());
    match.inputs.forget_before(scene->snapshot.state.tick);
    if (match.is_playing()) {
        match.follow_server_clock(message, scene->snapshot, now);
    } else {
        match.interpolator.add(scene, now);
    }
} catch (const WireError&) {
    ++parts_->stats.rejected_updates;
}

void MatchSync::set_joystick(int player, Direction direction, Time now) {
    if (std::exchange(parts_->joysticks[player], direction) == direction) return;
    std::optional<MatchInProgress>& match = parts_->match;
    if (!match || match->seats[player] == no_seat) return;
    match->inputs.record(player, direction, match->tick_under_way(now));
    if (match->predictor) match->predictor->invalidate();
}

std::optional<std::string> MatchSync::poll_input(Time now) {
    if (now < next_input_time().value_or(Time::max())) return std::nullopt;
    MatchInProgress& match = *parts_->match;
    const Snapshot& confirmed = match.reader.newest()->snapshot;
    pb::Input input;
    input.set_match(match.reader.match());
    input.set_acknowledged(confirmed.number);
    if (match.round_trip > long_round_trip) input.set_max_base_age(max_base_age);
    if (match.is_playing()) {
        const Tick tick = match.tick_under_way(now);
        match.inputs.write_packet(input, tick, now);
        if (!match.wants_snapshot) input.set_lead(tick - confirmed.state.tick);
    } else {
        match.next_spectator_send = now + spectator_send_interval;
    }
    return input.SerializeAsString();
}

std::optional<Time> MatchSync::next_input_time() const {
    const std::optional<MatchInProgress>& match = parts_->match;
    if (!match || !match->reader.newest()) return std::nullopt;
    return match->is_playing() ? match->inputs.next_packet() : match->next_spectator_send;
}

std::optional<Frame> MatchSync::frame(Time now) {
    if (confirmed() == nullptr) return std::nullopt;
    MatchInProgress& match = *parts_->match;
    const std::shared_ptr<const Scene> newest = match.reader.newest();
    const Scene* scene = newest.get();
    const Tick confirmed_tick = newest->snapshot.state.tick;
    Frame frame;
    if (match.is_playing()) {
        if (!match.predictor) match.predictor = std::make_unique<Predictor>();
        const double clock = match.clock.is_running() ? match.clock.tick_at(now) : confirmed_tick;
        const Tick round_trip = std::min(static_cast<Tick>(match.round_trip_ticks()), max_input_lead);
        match.predictor->show({newest, match.reader.rules(), match.inputs, match.seats, round_trip}, clock, frame,
                              parts_->stats);
    } else {
        scene = &match.interpolator.show(now, frame);
    }
    parts_->stats.lead = static_cast<float>(frame.tick - confirmed_tick);
    frame.match = match.reader.match();
    frame.maze = scene->maze;
    frame.roster = match.reader.roster();
    frame.rules = match.reader.rules();
    frame.own_seats = own_seats();
    frame.limited_sight = scene->snapshot.team_view && scene->snapshot.state.phase != Phase::over;
    frame.paused = newest->snapshot.paused;
    frame.delay = match.delay;
    match.events.report(scene->snapshot, frame);
    return frame;
}

void MatchSync::keep_replays() {
    parts_->keeps_replays = true;
}

std::optional<std::string> MatchSync::replay(std::string room, std::chrono::sys_seconds recorded_at) {
    return parts_->recording ? parts_->recording->file(std::move(room), recorded_at) : std::nullopt;
}

const State* MatchSync::confirmed() const {
    const std::optional<MatchInProgress>& match = parts_->match;
    return match && match->reader.newest() ? &match->reader.newest()->snapshot.state : nullptr;
}

SeatSet MatchSync::own_seats() const {
    SeatSet seats;
    if (!parts_->match) return seats;
    for (const Seat seat : parts_->match->seats) {
        if (seat != no_seat) seats.insert(seat);
    }
    return seats;
}

const SyncStats& MatchSync::stats() const {
    return parts_->stats;
}

}  // namespace gobblenet::sync
