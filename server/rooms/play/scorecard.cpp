#include "server/rooms/play/scorecard.hpp"

#include <algorithm>
#include <tuple>

namespace gobblenet::rooms {
namespace {

// An option that this mode and rule set ignore changes nothing.
bool has_default_options(const GameSettings& game) {
    const GameSettings usual;
    if (game.rule_set == RuleSet::arcade && game.pathfinding_ghosts != usual.pathfinding_ghosts) return false;
    return game.mode != Mode::tag || (game.full_sight == usual.full_sight && game.target_score == usual.target_score);
}

}  // namespace

Scorecard::Scorecard(const PlannedMatch& planned, ScoreKeeper* keeper)
    : match_(planned.plan.id), board_{planned.plan.settings.mode, planned.plan.settings.rule_set, 0}, keeper_(keeper) {
    if (!keeper) {
        unranked_reason_ = "This server keeps no scores.";
    } else if (!planned.is_default_maze) {
        unranked_reason_ = "Only games on the default maze are ranked.";
    } else if (!has_default_options(planned.plan.settings)) {
        unranked_reason_ = "Only games with the default options are ranked.";
    }
}

void Scorecard::set_occupants(const Occupants& occupants, const State& state) {
    const bool is_classic = board_.mode == Mode::classic;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (occupants_[seat].person == occupants[seat].person) continue;
        if (is_classic && ranks(seat)) keeper_->save(score_of(seat, state), [](const auto&) {});
        points_[seat] = {.score = state.actors[seat].score};
        occupants[seat].person == nobody ? people_.erase(seat) : people_.insert(seat);
    }
    occupants_ = occupants;
    if (!is_classic) return;

    int runners = 0;
    for (const Seat seat : taken_seats(occupants)) {
        if (seat < classic_runner_seats) {
            ++runners;
        } else if (unranked_reason_.empty()) {
            unranked_reason_ = "Classic games are ranked only against computer ghosts.";
        }
    }
    board_.runners = std::max({board_.runners, runners, 1});
}

void Scorecard::count(const State& state) {
    for (const Seat seat : people_) {
        const Actor& actor = state.actors[seat];
        Points& points = points_[seat];
        const int gain = actor.score - std::exchange(points.score, actor.score);
        if (gain < 0 || actor.control == Control::joystick) points.own = std::clamp(points.own + gain, 0, actor.score);
    }
}

std::shared_ptr<ResultSheet> Scorecard::finish(const State& state) {
    const bool stopped = state.phase != Phase::over;
    if (stopped && board_.mode != Mode::classic && unranked_reason_.empty()) {
        unranked_reason_ = "A match that was stopped is not ranked.";
    }
    std::vector<Standing> standings;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (!occupants_[seat].entry.name.empty()) standings.push_back(standing_of(seat, state));
    }
    std::ranges::sort(standings, std::greater{}, [](const Standing& standing) {
        return std::tuple(standing.winner, standing.rounds_won, standing.score, -standing.seat);
    });

    auto sheet = std::make_shared<ResultSheet>(Results{.match = match_,
                                                       .board = board_,
                                                       .level = state.level,
                                                       .seconds = state.tick / ticks_per_second,
                                                       .stopped = stopped,
                                                       .standings = standings,
                                                       .unranked_reason = unranked_reason_,
                                                       .may_name = people_.count() == 1},
                                               keeper_);
    for (std::size_t index = 0; index < standings.size(); ++index) {
        if (ranks(standings[index].seat)) sheet->save(index, score_of(standings[index].seat, state));
    }
    return sheet;
}

bool Scorecard::ranks(Seat seat) const {
    return unranked_reason_.empty() && people_.has(seat) && points_[seat].own > 0;
}

Score Scorecard::score_of(Seat seat, const State& state) const {
    return {board_, occupants_[seat].key, occupants_[seat].entry.name, points_[seat].own, state.level};
}

Standing Scorecard::standing_of(Seat seat, const State& state) const {
    const Actor& actor = state.actors[seat];
    return {.person = occupants_[seat].person,
            .name = occupants_[seat].entry.name,
            .colour = occupants_[seat].entry.colour,
            .seat = seat,
            .ghost = actor.role == Role::ghost,
            .score = actor.score,
            .own_points = points_[seat].own,
            .rounds_won = actor.rounds_won,
            .winner = state.phase == Phase::over && state.winners.has(seat)};
}

}  // namespace gobblenet::rooms
