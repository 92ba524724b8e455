#include "server/rooms/room/match_cycle.hpp"

#include <utility>

#include "common/lobby/typed_text.hpp"
#include "common/maze/generator/daily.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::rooms {
namespace {

constexpr std::chrono::seconds longest_pause{60};
constexpr std::chrono::seconds outro{2};
constexpr std::chrono::seconds half_ready_wait{20};
// The winning moment and the results come before the vote or the podium, and take about 20 s.
constexpr std::chrono::seconds half_ready_wait_in_cup{40};
constexpr std::chrono::seconds least_time_between_starts{1};
constexpr std::chrono::seconds results_time_for_spectators{3};
constexpr std::chrono::seconds cup_time_for_spectators{10};  // The standings follow the results.

}  // namespace

MatchCycle::MatchCycle(std::string room, RoomOptions options, Members& members, Chat& chat,
                       const ServerSettings& settings, const Services& services, MatchScheduler& scheduler,
                       const Messenger& messenger)
    : room_(std::move(room)),
      options_(std::move(options)),
      planner_(settings),
      members_(members),
      chat_(chat),
      settings_(settings),
      services_(services),
      scheduler_(scheduler),
      messenger_(messenger) {}

void MatchCycle::review(Time now) {
    review_ending(now);
    fill_seats(now);
    if (auto* playing = std::get_if<Playing>(&state_)) review_play(*playing, now);
    for (Person* person : members_.seating().people()) {
        if (!pause() && person->is_silent(now)) person->idle = true;
    }
    if (is_in_play()) {
        match()->set_occupants(members_.occupants());
        for (const auto& [person, text] : match()->scorecard().take_news()) {
            chat_.tell(members_.of(*members_.find(person)), {NoticeKind::info, text});
        }
    }
    if (is_in_play() && !members_.seating().has_minimum() && members_.size() > 0) {
        chat_.announce("The match cannot go on without a bot, and " + bot_limit_in_words() + ".");
        stop_match(now);
    }
    if (Lobby* waiting = lobby()) {
        // A TV can stay in a standing room for days. Its next visitors start their own cup.
        if (cup_table_.cup().played > 0 && members_.are_all_tvs()) restart_cup(now);
        const bool shows_cup = options_.cup_length > 0 && cup_table_.cup().played > 0;
        waiting->countdown.review(members_, shows_cup ? half_ready_wait_in_cup : half_ready_wait, earliest_start(),
                                  now);
    }
    show_match_to_members();
    chat_.deliver_late_lines(secrecy(), now);
}

void MatchCycle::review_play(Playing& playing, Time now) {
    const std::vector<Person*>& seated = members_.seating().people();
    if (const std::optional<Pause>& pause = playing.pause) {
        const auto has_woken = [&](const Person* person) { return !person->is_silent(now); };
        const bool is_over = now >= resumes_at().value_or(Time::max());
        if (!is_over && (pause->caller || std::ranges::none_of(seated, has_woken))) return;
        set_pause(std::nullopt, now);
    }
    for (Person* person : seated) {
        // A runner who is out has nothing to steer.
        if (!person->idle && playing.match->state().actors[person->seat].status == Status::out) person->wake(now);
    }
    const auto is_silent = [&](const Person* person) { return person->is_silent(now); };
    if (members_.is_solo() && members_.of(*seated.front()).connection && std::ranges::all_of(seated, is_silent)) {
        set_pause(Pause{now, std::nullopt}, now);
    }
}

void MatchCycle::review_ending(Time now) {
    const auto time_closing = [&](Ending& ending) {
        if (!ending.closes_at && ending.match->match().spectators_saw_end()) ending.closes_at = now + outro;
    };
    if (auto* ending = std::get_if<Ending>(&state_)) {
        time_closing(*ending);
        if (now >= ending->ended_at + outro) show_results(now);
    }
    if (auto* results = std::get_if<Results>(&state_); results && results->ending.match) {
        time_closing(results->ending);
        const bool is_watched =
            std::ranges::any_of(members_, [](const auto& member) { return member->still_watching; });
        if (!is_watched || now >= results->ending.closes_at.value_or(Time::max())) close_match(*results, now);
    }
}

Time MatchCycle::earliest_start() const {
    if (scheduler_.is_draining()) return Time::max();
    const auto* results = std::get_if<Results>(&state_);
    if (!results) return {};
    const Ending& ending = results->ending;
    if (members_.watcher_count() == 0) return ending.started_at + least_time_between_starts;
    // Spectators get to see the end, and then the results.
    const Time closed = ending.match ? ending.ended_at + match::spectator_lag + outro : results->closed_at;
    return closed + (options_.cup_length > 0 ? cup_time_for_spectators : results_time_for_spectators);
}

bool MatchCycle::start_if_due(Time now) {
    Lobby* waiting = lobby();
    if (!waiting || !waiting->countdown.has_ended(now) || match() || !scheduler_.timetable().suits_a_start())
        return false;
    waiting->countdown = {};
    take_up_vote(now);
    fill_seats(now);
    for (const auto& member : members_) {
        const bool was_ready = std::exchange(member->ready, false);
        for (Person& person : member->people()) {
            if (was_ready || !person.idle) person.wake(now);
        }
    }
    if (!members_.seating().has_minimum()) {
        chat_.announce("The match needs more people, since " + bot_limit_in_words() + ".");
        return true;
    }

    members_.seating().begin_match();
    const Occupants occupants = members_.occupants();
    const PlannedMatch planned = planner_.next(scheduler_.next_match_id(), options_, occupants);
    state_ = Playing{std::make_unique<LiveMatch>(planned, occupants, room_, static_cast<int>(members_.size()),
                                                 services_, scheduler_, messenger_.endpoint()),
                     now, std::nullopt};
    messenger_.log_in_room(room_, "match " + std::to_string(planned.plan.id) +
                                      " started: " + std::string(mode_names[static_cast<int>(options_.game.mode)]) +
                                      ", " + std::string(rule_set_names[static_cast<int>(options_.game.rule_set)]) +
                                      ", maze " + in_quotes(planned.plan.maze->plan().name) + ", " +
                                      counted(planned.plan.lineup.players.count(), "player"));
    return true;
}

void MatchCycle::take_up_vote(Time now) {
    if (cup_table_.cup().is_over()) cup_table_.restart(options_.cup_length);
    if (cup_table_.cup().offers.empty()) return;
    std::array<int, games_on_offer> votes{};
    for (const Person* person : members_.seating().people()) {
        if (const int choice = members_.of(*person).next_game; choice > 0) ++votes.at(choice - 1);
    }
    const GameOffer offer = cup_table_.cup().offers.at(leading_offer(votes));
    cup_table_.set_offers({});
    RoomOptions before = before_votes_.value_or(options_);
    set_options(with_game(options_, offer.game, planner_.mazes_in_turn().empty() ? "" : offer.maze), now);
    before_votes_ = std::move(before);
}

RoomOptions MatchCycle::with_game(RoomOptions options, const GameSettings& game, const std::string& maze) const {
    options.game = game;
    options.maze = daily_seed(maze) || settings_.mazes.find(maze) ? maze : "";
    return options;
}

void MatchCycle::undo_votes(Time now) {
    const std::optional<RoomOptions> before = std::exchange(before_votes_, std::nullopt);
    if (before) set_options(with_game(options_, before->game, before->maze), now);
}

void MatchCycle::restart_cup(Time now) {
    cup_table_.restart(options_.cup_length);
    undo_votes(now);
}

// Only the owner's own screen counts, except at a party: a stranger must not change the owner's game.
bool MatchCycle::needs_full_sight() const {
    const auto plays = [](const Person& person) { return person.wish != Wish::spectator; };
    return members_.owner() != nullptr && std::ranges::any_of(members_, [&](const auto& member) {
               return (settings_.host_key || member.get() == members_.owner()) &&
                      std::ranges::count_if(member->people(), plays) > 1;
           });
}

void MatchCycle::run_match(Time now) {
    LiveMatch* shown = match();
    if (shown && shown->tick(now) && is_in_play() && shown->state().phase == Phase::over) end_match(now);
}

void MatchCycle::stop_match(Time now) {
    if (!is_in_play()) return;
    end_match(now);
    show_results(now);
    close_match(std::get<Results>(state_), now);
}

void MatchCycle::disqualify(const PublicKey& key) {
    if (LiveMatch* shown = match()) shown->scorecard().disqualify(key);
    cup_table_.disqualify(key);
}

void MatchCycle::end_match(Time now) {
    set_pause(std::nullopt, now);
    Playing playing = std::move(std::get<Playing>(state_));
    std::shared_ptr<ResultSheet> sheet = playing.match->finish();
    state_ = Ending{std::move(playing.match), std::move(sheet), playing.since, now, std::nullopt};
}

// For a change that seats everyone afresh. Whoever loses a seat by it is told why.
template <typename Change>
void MatchCycle::reseat(Change change, Time now) {
    Seating& seating = members_.seating();
    const std::vector<Person*> before = seating.people();
    change(seating);
    for (const Person* person : before) {
        if (person->is_seated()) continue;
        chat_.tell(members_.of(*person), {NoticeKind::info, seating.why_waiting(*person, seat_policy(now))});
    }
}

void MatchCycle::change_game(Time now) {
    if (make_rules(options_.game).sight_tiles > 0 && needs_full_sight()) {
        options_.game.full_sight = true;
        chat_.announce("Ghosts have full sight, since people are sharing a screen.");
    }
    reseat([&](Seating& seating) { seating.set_game(options_.game); }, now);
}

void MatchCycle::show_results(Time now) {
    const Secrecy in_match = secrecy();
    for (const auto& member : members_) member->still_watching = in_match.is_delayed(*member);
    state_ = Results{{}, std::move(std::get<Ending>(state_)), {}};
    cup_table_.record(results()->results(), match()->occupants());
    for (const auto& member : members_) member->next_game = 0;
    const auto is_held = [&](const Person& person) { return !members_.of(person).connection; };
    reseat([&](Seating& seating) { seating.rotate(seat_policy(now), is_held); }, now);
    if (const Cup& cup = cup_table_.cup(); cup.length > 0 && cup.played > 0 && !cup.is_over()) {
        cup_table_.set_offers(
            planner_.offer(options_.game, before_votes_.value_or(options_).game, members_.occupants()));
    } else {
        undo_votes(now);
    }
    const auto& outcome = results()->results();
    messenger_.log_in_room(room_, "match " + std::to_string(outcome.match) +
                                      (outcome.stopped ? " was stopped" : " ended") + " after " +
                                      std::to_string(outcome.seconds) + " s");
}

void MatchCycle::close_match(Results& results, Time now) {
    chat_.deliver_late_lines(secrecy(), Time::max());
    for (const auto& member : members_) member->still_watching = false;
    results.ending.match.reset();
    results.closed_at = now;
}

void MatchCycle::show_match_to_members() {
    LiveMatch* shown = match();
    if (!shown) return;
    std::vector<LiveMatch::Recipient> recipients;
    recipients.reserve(members_.size());
    for (const auto& member : members_) {
        if (!member->connection || (phase() != RoomPhase::playing && !member->still_watching)) continue;
        recipients.push_back({*member->connection, member->viewer});
        LocalSeats seats = local_seats();
        std::ranges::transform(member->people(), seats.begin(), &Person::seat);
        if (is_in_play()) member->viewer->set_seats(seats);
        member->viewer->set_shares_ghosts_view(member->tv);
    }
    shown->set_recipients(std::move(recipients));
}

void MatchCycle::fill_seats(Time now) {
    const SeatPolicy policy = seat_policy(now);
    if (policy.frozen) return;
    if (lobby() && members_.seating().limits_sight() && needs_full_sight()) change_game(now);
    members_.seating().seat_queue(policy);
    members_.seating().fit_bots(options_, scheduler_.spare_bots() + (match() ? match()->bot_count() : 0));
}

void MatchCycle::skip_countdown() {
    if (Lobby* waiting = lobby()) waiting->countdown.skip();
}

void MatchCycle::set_pause(std::optional<Pause> pause, Time now) {
    auto* playing = std::get_if<Playing>(&state_);
    if (!playing) return;
    // Time that someone asked for is not time spent idle.
    if (playing->pause && playing->pause->caller) {
        for (Person* person : members_.seating().people()) {
            if (!person->idle) person->wake(now);
        }
    }
    playing->pause = pause;
    playing->match->match().set_paused(pause.has_value());
}

void MatchCycle::set_options(const RoomOptions& wanted, Time now) {
    RoomOptions next = wanted;
    // A cup that is called off takes its votes with it.
    if (before_votes_ && next.cup_length != options_.cup_length && next.game == options_.game &&
        next.maze == options_.maze) {
        next = with_game(next, before_votes_->game, before_votes_->maze);
    }
    RoomOptions switches_only = options_;
    switches_only.locked = next.locked;
    switches_only.live_spectators = next.live_spectators;
    const bool is_playing = phase() == RoomPhase::playing;
    if (is_playing && next != switches_only) throw Denial("Settings change only between matches.");

    if (next.live_spectators) chat_.deliver_late_lines(secrecy(), Time::max());
    const RoomOptions old = std::exchange(options_, next);
    if (next.locked != old.locked) chat_.announce(next.locked ? "The seats are locked." : "The seats are open again.");
    if (next.live_spectators != old.live_spectators) {
        chat_.announce(next.live_spectators ? "Spectators see the game live."
                                            : "Spectators are delayed while sight is limited.");
        if (is_playing) match()->match().set_delays_spectators(!next.live_spectators);
    }
    if (next.game != old.game || next.maze != old.maze) {  // The owner has chosen.
        cup_table_.set_offers({});
        before_votes_.reset();
    }
    if (next.game != old.game) change_game(now);
    // Whoever got ready for another game gets the full wait to think again.
    if (next != switches_only) lobby()->countdown.restart();
    if (next.cup_length != old.cup_length) cup_table_.restart(next.cup_length);
}

void MatchCycle::review_maze() {
    if (options_.maze.empty() || daily_seed(options_.maze)) return;
    const auto maze = settings_.mazes.find(options_.maze);
    if (!maze) chat_.announce("The server no longer has the maze " + options_.maze + ".");
    options_.maze = maze ? maze->plan().name : "";
}

MatchCycle::Lobby* MatchCycle::lobby() {
    if (auto* results = std::get_if<Results>(&state_)) return results;
    return std::get_if<Lobby>(&state_);
}

RoomPhase MatchCycle::phase() const {
    if (std::holds_alternative<Lobby>(state_)) return RoomPhase::lobby;
    return std::holds_alternative<Results>(state_) ? RoomPhase::results : RoomPhase::playing;
}

bool MatchCycle::has_been_without_match(Duration time, Time now) const {
    const auto* results = std::get_if<Results>(&state_);
    return match() == nullptr && (results == nullptr || now - results->closed_at >= time);
}

LiveMatch* MatchCycle::match() const {
    if (const auto* playing = std::get_if<Playing>(&state_)) return playing->match.get();
    if (const auto* ending = std::get_if<Ending>(&state_)) return ending->match.get();
    const auto* results = std::get_if<Results>(&state_);
    return results ? results->ending.match.get() : nullptr;
}

ResultSheet* MatchCycle::results() const {
    const auto* results = std::get_if<Results>(&state_);
    return results ? results->ending.sheet.get() : nullptr;
}

std::optional<Pause> MatchCycle::pause() const {
    return is_in_play() ? std::get<Playing>(state_).pause : std::nullopt;
}

std::optional<Time> MatchCycle::resumes_at() const {
    const std::optional<Pause> paused = pause();
    if (!paused || members_.is_solo()) return std::nullopt;
    return paused->caller && members_.player_count() > 0 ? paused->since + longest_pause : paused->since;
}

std::optional<Time> MatchCycle::starts_at() const {
    if (const auto* results = std::get_if<Results>(&state_)) return results->countdown.ends_at();
    const auto* first = std::get_if<Lobby>(&state_);
    return first ? first->countdown.ends_at() : std::nullopt;
}

SeatPolicy MatchCycle::seat_policy(Time now) const {
    const Member* owner = members_.owner();
    return {.now = now,
            .in_play = is_in_play(),
            .frozen = std::holds_alternative<Ending>(state_),
            .locked = options_.locked,
            .owner = owner ? std::optional(owner->player) : std::nullopt};
}

Secrecy MatchCycle::secrecy() const {
    return {phase() == RoomPhase::playing, members_.seating().limits_sight(), options_.live_spectators};
}

std::string MatchCycle::bot_limit_in_words() const {
    return "the server is at its limit of " + std::to_string(settings_.max_bots) + " bots";
}

}  // namespace gobblenet::rooms
