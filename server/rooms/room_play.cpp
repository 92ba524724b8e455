// The room in time: ticks, pauses, and the start and end of its matches.
#include <utility>

#include "common/text/strings.hpp"
#include "server/rooms/room.hpp"

namespace gobblenet::rooms {
namespace {

constexpr std::chrono::milliseconds review_interval{250};
constexpr std::chrono::seconds longest_pause{60};
constexpr std::chrono::seconds half_ready_wait{20};
// Those who arrive together and ready start together, rather than the first with bots and the rest as latecomers.
constexpr std::chrono::milliseconds gathering_time{250};
// The final state is sent for this long, so that it arrives on any link and its animation plays.
constexpr std::chrono::seconds outro{2};
constexpr std::chrono::seconds least_time_between_starts{1};
constexpr std::chrono::seconds results_time_for_spectators{3};

}  // namespace

void Room::receive_input(Member& member, std::string_view payload, Time now) {
    if (!match_ || !match_->receive_input(member, payload)) return;
    for (std::size_t index = 0; index < member.person_count; ++index) {
        const std::int64_t moves = member.viewer.activity(static_cast<int>(index));
        Person& person = member.persons[index];
        if (std::exchange(person.joystick_moves, moves) != moves) mark_active(person, now);
    }
}

void Room::tick(Time now) {
    if (review_due_ || now >= next_review_) review(now);
    if (starts_at_ && now >= *starts_at_ && !match_ && commons_.timetable.suits_a_start()) start_match(now);
    if (match_ && commons_.timetable.tick() >= next_snapshot_) run_match(now);
}

void Room::run_match(Time now) {
    match_->catch_up();
    next_snapshot_ = match_->next_snapshot();
    if (!sheet_ && match_->state().phase == Phase::over) {
        sheet_ = match_->finish();
        ended_at_ = now;
        set_pause(std::nullopt, now);
    }
    for (const auto& member : members_) {
        if (member->client && (is_playing() || member->still_watching)) match_->send(*member, now);
    }
}

void Room::review(Time now) {
    release_held_seats(now);
    review_vote(now);
    review_ending(now);
    review_owner(now);
    review_seats(now);
    review_pause(now);
    review_idleness(now);
    if (is_in_play() && (changed_ || review_due_)) follow_seats(now);
    if (!is_playing()) {
        review_start(now);
        review_pings(now);
    }
    deliver_late_lines(now);
    report(now);
    review_due_ = false;
    next_review_ = changed_ ? next_report_time() : now + review_interval;
}

void Room::follow_seats(Time now) {
    match_->follow(seating_);
    for (const auto& member : members_) {
        const Seat second = member->person_count > 1 ? member->persons.back().seat : no_seat;
        member->viewer.set_seats({member->first().seat, second});
    }
    if (seating_.has_minimum() || members_.empty()) return;
    announce("The match cannot go on without a bot, and " + bot_limit_in_words() + ".");
    stop_match(now);
}

std::string Room::bot_limit_in_words() const {
    return "the server is at its limit of " + std::to_string(commons_.settings.max_bots) + " bots";
}

void Room::review_vote(Time now) {
    const auto outcome = ballot_.count(seating_, now);
    if (!outcome) return;
    touch();
    const Ballot::Motion& motion = outcome->motion;
    if (!outcome->passed) {
        announce(motion.kick == nobody ? "The vote to pause failed."
                                       : "The vote to kick " + motion.target_name + " failed.");
    } else if (motion.kick == nobody) {
        if (is_in_play()) set_pause(Pause{now, motion.caller}, now);
    } else {
        // By key, since leaving and coming back under a new id must not dodge the vote.
        const auto target = std::ranges::find(members_, motion.target, [](const auto& m) { return m->player.key; });
        target == members_.end() ? bar(motion.target, now) : expel(**target, PublicKey{}, "by a vote", now);
    }
}

void Room::review_pause(Time now) {
    if (!pause_) return;
    const auto end = resumes_at();
    if (end && now >= *end) set_pause(std::nullopt, now);
}

std::optional<Time> Room::resumes_at() const {
    if (!pause_ || is_solo()) return std::nullopt;
    return pause_->caller && !seating_.people().empty() ? pause_->since + longest_pause : pause_->since;
}

void Room::set_pause(std::optional<Pause> pause, Time now) {
    if (!pause && !pause_) return;
    // Time that someone asked for is not time spent idle.
    if (pause_ && pause_->caller) {
        for (Person* person : seating_.people()) {
            if (!person->idle) person->last_active = now;
        }
    }
    pause_ = pause;
    match_->match().set_paused(pause.has_value());
    touch();
}

void Room::review_start(Time now) {
    int present = 0;
    int awake = 0;
    int ready = 0;
    for (const Person* person : seating_.people()) {
        const Member& member = *person->member;
        if (!member.client) continue;
        ++present;
        awake += member.ready || !person->idle ? 1 : 0;
        ready += member.ready ? 1 : 0;
    }
    if (ready == 0 || 2 * ready < awake) {
        half_ready_since_.reset();
    } else if (!half_ready_since_) {
        half_ready_since_ = now;
    }

    std::optional<Time> start;
    if (half_ready_since_) start = *half_ready_since_ + half_ready_wait;
    if (start && ready == present) start = std::min(*start, last_seated_ + gathering_time);
    if (owner_said_start_) start = started_at_;
    if (start) start = std::max(*start, started_at_ + least_time_between_starts);
    if (start && sheet_ && watcher_count() > 0) {
        // Spectators get to see the end, and then the results.
        start = std::max(
            *start, (match_ ? ended_at_ + match::spectator_lag + outro : closed_at_) + results_time_for_spectators);
    }
    if (commons_.draining) start.reset();
    if (std::exchange(starts_at_, start) != start) touch();
}

void Room::start_match(Time now) {
    review_seats(now);
    starts_at_.reset();
    half_ready_since_.reset();
    owner_said_start_ = false;
    touch();
    for (const auto& member : members_) {
        const bool was_ready = std::exchange(member->ready, false);
        for (Person& person : member->people()) {
            if (was_ready || !person.idle) mark_active(person, now);
        }
    }
    if (!seating_.has_minimum()) {
        announce("The match needs more people, since " + bot_limit_in_words() + ".");
        return;
    }

    started_at_ = now;
    may_return_at_.clear();
    for (Person* person : seating_.people()) ++person->matches_in_a_row;
    const Fixture fixture = fixtures_.next(options_, seating_, commons_);
    match_ = std::make_unique<RunningMatch>(fixture, seating_, options_.bot_skill, static_cast<int>(members_.size()),
                                            name_, commons_);
    next_snapshot_ = match_->next_snapshot();
    sheet_.reset();
    enter_phase(RoomPhase::playing);
    log("match " + std::to_string(fixture.plan.id) +
        " started: " + std::string(mode_names[static_cast<int>(options_.game.mode)]) + ", " +
        std::string(rule_set_names[static_cast<int>(options_.game.rule_set)]) + ", maze " +
        in_quotes(fixture.plan.maze->plan().name) + ", " + counted(seating_.taken().count(), "player"));
    review(now);
}

void Room::review_maze() {
    if (options_.maze.empty()) return;
    const auto maze = commons_.settings.mazes.find(options_.maze);
    if (!maze) announce("The server no longer has the maze " + options_.maze + ".");
    options_.maze = maze ? maze->plan().name : "";
    touch();
}

void Room::stop_match(Time now) {
    if (!is_in_play()) return;
    set_pause(std::nullopt, now);
    sheet_ = match_->finish();
    ended_at_ = now;
    show_results(now);
    close_match(now);
}

void Room::review_ending(Time now) {
    if (!match_ || !sheet_) return;
    if (!closes_at_ && match_->match().spectators_saw_end()) closes_at_ = now + outro;
    if (is_playing()) {
        if (now < ended_at_ + outro) return;
        show_results(now);
    }
    const bool is_watched = std::ranges::any_of(members_, [](const auto& member) { return member->still_watching; });
    if (!is_watched || (closes_at_ && now >= *closes_at_)) {
        close_match(now);
    }
}

void Room::show_results(Time now) {
    for (const auto& member : members_) member->still_watching = is_delayed(*member);
    if (ballot_.motion() && ballot_.motion()->kick == nobody) ballot_.withdraw();
    enter_phase(RoomPhase::results);
    rearrange([&] { seating_.rotate(admission(now)); }, now);
    last_active_ = now;
    const Results& results = sheet_->results();
    log("match " + std::to_string(results.match) + (results.stopped ? " was stopped" : " ended") + " after " +
        std::to_string(results.seconds) + " s");
}

void Room::close_match(Time now) {
    deliver_late_lines(Time::max());
    for (const auto& member : members_) {
        if (std::exchange(member->still_watching, false)) member->owed_state = member->owed_results = true;
    }
    match_.reset();
    closes_at_.reset();
    closed_at_ = now;
    review_due_ = true;
}

void Room::enter_phase(RoomPhase phase) {
    phase_ = phase;
    for (const auto& member : members_) member->owed_state = member->owed_results = true;
    touch();
}

}  // namespace gobblenet::rooms
