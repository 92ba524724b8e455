#include "server/match/views.hpp"

#include <algorithm>
#include <deque>

#include "common/game/queries.hpp"
#include "server/match/first_effect.hpp"
#include "server/match/match.hpp"

namespace gobblenet::match {
namespace {

// How long the ghosts' view may lag in what lies beyond the drawn sight. A ghost takes twice this to cross the margin.
constexpr Tick reveal_interval = 10;

// A runner this near the drawn sight cannot be out of the view by the tick of a change that is this soon.
constexpr int foretelling_margin_tiles = 1;
constexpr Tick longest_foretelling = 7;

// The part of a state in which a difference is something that clients wait to have confirmed.
struct Outcomes {
    Phase phase;
    int events;

    explicit Outcomes(const State& state) : phase(state.phase), events(state.events.count) {}
    bool operator==(const Outcomes&) const = default;
};

// Runners who are out of sight change these all the time. Sight jumps when a ghost is placed or eats a fruit.
bool differs_only_in_unseen_traces(State real, const State& foreseen, const Game& game) {
    const TileSet wrong =
        (real.dots ^ foreseen.dots) | (real.trails[0] ^ foreseen.trails[0]) | (real.trails[1] ^ foreseen.trails[1]);
    if (wrong != TileSet{} && (wrong & tiles_in_reach(real, game.maze(), game.rules(), 0)) != TileSet{}) return false;
    real.dots = foreseen.dots;
    real.trails = foreseen.trails;
    real.last_meal = foreseen.last_meal;
    real.shared_counter = foreseen.shared_counter;
    for (Seat seat = 0; seat < max_seats; ++seat) real.actors[seat].house_dots = foreseen.actors[seat].house_dots;
    return real == foreseen;
}

}  // namespace

// Delayed spectators watch a second simulation, which is given the same inputs later: that is far smaller than ten
// seconds of states.
struct Views::LimitedSight {
    TeamView filter;
    State team;  // Just what a ghost's client computes from the log.
    ViewLog team_log;
    State delayed;
    std::deque<Inputs> inputs_since;
};

Views::Views(Game& game) : game_(game) {
    if (game.rules().sight_tiles == 0) return;
    sight_ = std::make_unique<LimitedSight>();
    sight_->team = sight_->filter.update(game.state(), game.maze(), game.rules());
    sight_->delayed = game.state();
}

Views::~Views() = default;

void Views::advance() {
    const State& state = game_.state();
    const Inputs held = next_inputs(state);
    const Outcomes outcomes(state);
    // With the joysticks, a client can foresee everything but a seat's changing hands.
    const auto foreseen = game_.has_commands() ? std::make_unique<State>(state) : nullptr;

    const Inputs inputs = game_.advance();
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Direction joystick = inputs.joysticks[seat];
        if (joystick != held.joysticks[seat]) full_log_.add_change({seat, state.tick, joystick});
    }
    if (foreseen) {
        const EventRing events = foreseen->events;
        step(*foreseen, game_.maze(), game_.rules(), {.joysticks = inputs.joysticks});
        full_log_.add_correction(state.tick, encode_correction(state, *foreseen, events));
    }
    if (Outcomes(state) != outcomes) full_log_.note_outcome();
    if (state.tick % ticks_per_second == 0) full_log_.forget_through(state.tick - longest_advance);
    if (!sight_) return;

    advance_team(inputs);
    sight_->inputs_since.push_back(inputs);
    for (; std::ssize(sight_->inputs_since) > spectator_lag_ticks; sight_->inputs_since.pop_front()) {
        step(sight_->delayed, game_.maze(), game_.rules(), sight_->inputs_since.front());
    }
}

void Views::advance_team(const Inputs& inputs) {
    const State& real = sight_->filter.update(game_.state(), game_.maze(), game_.rules());
    State& team = sight_->team;
    ViewLog& log = sight_->team_log;
    Inputs known = next_inputs(team);
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const bool is_seen = !team.actors[seat].unknown && !real.actors[seat].unknown;
        if (!is_seen || known.joysticks[seat] == inputs.joysticks[seat]) continue;
        known.joysticks[seat] = inputs.joysticks[seat];
        log.add_change({seat, real.tick, inputs.joysticks[seat]});
    }
    if (Outcomes(real) != Outcomes(team)) log.note_outcome();

    const EventRing events = team.events;
    step_view(team, game_.maze(), game_.rules(), known, true);
    if (real.tick % reveal_interval == 0 ? real != team : !differs_only_in_unseen_traces(real, team, game_)) {
        log.add_correction(real.tick, encode_correction(real, team, events));
        team = real;
    }
    log.forget_through(real.tick - longest_advance);
}

void Views::add_change(const JoystickChange& change) {
    JoystickQueue& queue = game_.joystick(change.seat);
    const State& state = game_.state();
    const Tick effect = queue.waiting().empty() ? first_effect_of(change, state, game_.maze()) : change.tick;
    queue.add({change.tick, change.direction});
    if (may_foretell(View::full, change)) full_log_.foretell(change, effect, state.tick);
    if (sight_ && may_foretell(View::team, change)) sight_->team_log.foretell(change, effect, state.tick);
}

void Views::note_outcome() {
    full_log_.note_outcome();
    if (sight_) sight_->team_log.note_outcome();
}

// One ghost among a connection's seats is enough, and so is a seat that has yet to get its role.
View Views::view_for(std::span<const Seat> seats, View watching) const {
    if (!sight_) return View::full;
    View view = watching;
    for (const Seat seat : seats) {
        if (seat == no_seat) continue;
        if (game_.state().actors[seat].role != Role::runner) return View::team;
        view = View::full;
    }
    return view;
}

const State& Views::state(View view) const {
    if (view == View::full) return game_.state();
    return view == View::team ? sight_->team : sight_->delayed;
}

const ViewLog& Views::log(View view) const {
    return view == View::team ? sight_->team_log : full_log_;
}

void Views::list_upcoming(View view, std::size_t most_each, std::vector<JoystickChange>& changes) const {
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const auto waiting = game_.joystick(seat).waiting();
        for (const auto& [tick, direction] : waiting.first(std::min(most_each, waiting.size()))) {
            if (may_foretell(view, {seat, tick, direction})) changes.push_back({seat, tick, direction});
        }
    }
}

bool Views::may_foretell(View view, const JoystickChange& change) const {
    const State& state = game_.state();
    const Actor& actor = state.actors[change.seat];
    if (view == View::delayed || actor.control != Control::joystick) return false;
    if (view == View::full || actor.role == Role::ghost) return true;
    return change.tick - state.tick <= longest_foretelling &&
           team_sees(state, game_.maze(), game_.rules(), actor.position, foretelling_margin_tiles);
}

}  // namespace gobblenet::match
