#include "server/rooms/play/scorecard.hpp"

#include <algorithm>
#include <tuple>

#include "common/game/queries.hpp"
#include "common/game/story/awards.hpp"
#include "common/lobby/daily_game.hpp"
#include "common/text/strings.hpp"
#include "server/rooms/play/places.hpp"

namespace gobblenet::rooms {
namespace {

constexpr Tick least_time_between_news = 10 * ticks_per_second;

// An option that this mode and rule set ignore changes nothing.
bool has_default_options(const GameSettings& game) {
    const GameSettings usual;
    if (const Rules rules = make_rules(game);
        game.mode == Mode::classic && (rules.time_limit > 0 || rules.endless_lives))
        return false;
    if (game.rule_set == RuleSet::arcade && game.pathfinding_ghosts != usual.pathfinding_ghosts) return false;
    return game.mode != Mode::tag || (game.full_sight == usual.full_sight && game.target_score == usual.target_score);
}

}  // namespace

Scorecard::Scorecard(const PlannedMatch& planned, ScoreKeeper* keeper)
    : match_(planned.plan.id), rules_(make_rules(planned.plan.settings)), board_(planned.board), keeper_(keeper) {
    if (!keeper) {
        unranked_reason_ = "This server keeps no scores.";
    } else if (daily_seed(board_.maze_name) ? planned.plan.settings != daily_game
                                            : !has_default_options(planned.plan.settings)) {
        unranked_reason_ = "Only games with the default options are ranked.";
    }
}

void Scorecard::set_occupants(const Occupants& occupants, const State& state) {
    std::array<std::optional<int>, max_seats> boards_before;
    for (const Seat seat : people_) boards_before[seat] = board_for(players_[seat]);
    if (is_classic()) {
        const SeatSet taken = taken_seats(occupants);
        const SeatSet runners = taken & SeatSet{(1 << classic_runner_seats) - 1};
        runners_ = runners.count();
        most_runners_ = std::max(most_runners_, runners_);
        for (const Seat seat : runners) had_computer_runner_ = had_computer_runner_ || occupants[seat].person == nobody;
        has_ghost_players_ = taken.count() > runners_;
        had_ghost_players_ = had_ghost_players_ || has_ghost_players_;
    }
    if (unranked_reason_.empty() && std::ranges::max(occupants, {}, &Occupant::handicap).handicap > 0) {
        for (const Seat seat : people_) save_runs(seat);
        unranked_reason_ = "A match with a handicap is not ranked.";
    }
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (occupants_[seat].person != occupants[seat].person) {
            save_runs(seat);
            statistics_.forget(seat);
            players_[seat] = {.score = state.actors[seat].score, .fewest_runners = runners_};
            occupants[seat].person == nobody ? people_.erase(seat) : people_.insert(seat);
        } else if (boards_before[seat] && boards_before[seat] != board_for(players_[seat])) {
            save_runs(seat);
            tell_of_company(seat, *boards_before[seat], state.tick);
        }
    }
    occupants_ = occupants;
}

// As Board::runners. Empty while no points rank.
std::optional<int> Scorecard::board_for(const Player& player) const {
    if (!unranked_reason_.empty() || has_ghost_players_ || board_.by_time) return std::nullopt;
    return std::max(runners_, player.fewest_runners);
}

void Scorecard::tell_of_company(Seat seat, int runners_before, Tick tick) {
    Player& player = players_[seat];
    if (!unranked_reason_.empty() || tick < player.quiet_until || (!has_ghost_players_ && runners_ < runners_before))
        return;
    player.quiet_until = tick + least_time_between_news;
    std::string text = has_ghost_players_ ? "Someone has taken a ghost. New points rank again once they have gone."
                                          : "Another runner has joined. New points go on the board for " +
                                                counted(runners_, "runner") + " while they stay.";
    if (const auto run = player.runs.find(runners_before); run != player.runs.end()) {
        text += " You keep your " + counted(run->second.points, "point") + " on the board for " +
                counted(runners_before, "runner") + ".";
    }
    news_.emplace_back(occupants_[seat].person, std::move(text));
}

void Scorecard::count(const State& state) {
    statistics_.count(state);
    const bool ends_level = std::exchange(level_, state.level) != state.level || state.phase == Phase::cleared;
    for (const Seat seat : people_) {
        const Actor& actor = state.actors[seat];
        Player& player = players_[seat];
        int gain = actor.score - std::exchange(player.score, actor.score);
        if (gain > 0 && actor.control != Control::joystick) {
            had_computer_runner_ = true;
            gain = 0;
        }
        gain = std::clamp(player.own_points + gain, 0, actor.score) - player.own_points;
        player.own_points += gain;
        if (const std::optional<int> board = gain != 0 ? board_for(player) : std::nullopt) {
            Run& run = player.runs[*board];
            run.points += gain;
            run.level = state.level;
        }
        if (ends_level) save_runs(seat);
    }
}

void Scorecard::save_runs(Seat seat) {
    if (!is_classic()) return;
    for (auto& [runners, run] : players_[seat].runs) {
        if (run.points <= 0 || std::exchange(run.saved_points, run.points) == run.points) continue;
        saved_runs_[occupants_[seat].key].insert(run.id);
        keeper_->save(score_of(seat, runners, run), [](const auto& /*stored*/) {});
    }
}

void Scorecard::disqualify(const PublicKey& key) {
    for (const Seat seat : people_) {
        if (occupants_[seat].key != key) continue;
        players_[seat] = {};
        people_.erase(seat);
    }
    for (const std::uint64_t run : std::exchange(saved_runs_[key], {})) keeper_->discard(run);
}

// The one on which the most points were earned.
int Scorecard::main_board() const {
    std::array<int, classic_runner_seats + 1> points{};
    for (const Seat seat : people_) {
        for (const auto& [runners, run] : players_[seat].runs) points.at(runners) += run.points;
    }
    const auto most = std::ranges::max_element(points);
    if (*most > 0) return static_cast<int>(most - points.begin());
    return is_classic() ? std::max(board_.by_time ? most_runners_ : runners_, 1) : 0;
}

std::shared_ptr<ResultSheet> Scorecard::finish(const State& state) {
    Results results{.match = match_,
                    .board = board_,
                    .level = state.level,
                    .seconds = state.tick / ticks_per_second,
                    .stopped = state.phase != Phase::over,
                    .standings = standings(state),
                    .unranked_reason = unranked_reason_,
                    .may_name = people_.count() == 1,
                    .winning_moment = statistics_.winning_moment(),
                    .clear_ticks = board_.by_time ? clear_time(state, rules_).value_or(0) : 0};
    results.board.runners = main_board();
    const bool has_no_runs = std::ranges::all_of(players_, [](const Player& player) { return player.runs.empty(); });
    if (unranked_reason_.empty() && results.stopped && !is_classic()) {
        results.unranked_reason = "A match that was stopped is not ranked.";
    } else if (unranked_reason_.empty() && had_ghost_players_ && has_no_runs) {
        results.unranked_reason = "Classic games are ranked only against computer ghosts.";
    } else if (unranked_reason_.empty() && board_.by_time && results.clear_ticks == 0) {
        results.unranked_reason = "Pick every orange to put a time on the leaderboard.";
    } else if (unranked_reason_.empty() && board_.by_time && had_computer_runner_) {
        results.unranked_reason = "A time is not ranked if the computer helped to pick.";
    }

    std::map<std::size_t, Score> shown;
    if (results.unranked_reason.empty()) shown = board_.by_time ? final_times(results) : final_points(results, state);
    auto sheet = std::make_shared<ResultSheet>(std::move(results), keeper_);
    for (auto& [index, score] : shown) {
        saved_runs_[score.key].insert(score.run);
        sheet->save(index, std::move(score));
    }
    return sheet;
}

// By standing. Each shows one run: that on the main board if there is one. The others are saved all the same.
std::map<std::size_t, Score> Scorecard::final_points(Results& results, const State& state) {
    std::map<std::size_t, Score> shown;
    for (std::size_t index = 0; index < results.standings.size(); ++index) {
        Standing& standing = results.standings[index];
        std::map<int, Run>& runs = players_[standing.seat].runs;
        const auto run = runs.contains(results.board.runners) ? runs.find(results.board.runners) : runs.begin();
        if (run == runs.end() || run->second.points <= 0) continue;
        standing.own_points = run->second.saved_points = run->second.points;
        if (run->first == board_for(players_[standing.seat])) run->second.level = state.level;
        shown[index] = score_of(standing.seat, run->first, run->second);
        save_runs(standing.seat);
    }
    return shown;
}

// By standing. The team's time counts for each of them who picked something.
std::map<std::size_t, Score> Scorecard::final_times(const Results& results) const {
    std::map<std::size_t, Score> shown;
    for (std::size_t index = 0; index < results.standings.size(); ++index) {
        const Standing& standing = results.standings[index];
        if (standing.own_points == 0) continue;
        Score& score = shown[index] = score_of(standing.seat, results.board.runners, Run());
        score.clear_ticks = results.clear_ticks;
    }
    return shown;
}

Score Scorecard::score_of(Seat seat, int runners, const Run& run) const {
    const Occupant& occupant = occupants_[seat];
    Board board{board_.mode, board_.rule_set, runners, occupant.automated, board_.maze};
    board.by_time = board_.by_time;
    return {board, occupant.key, occupant.entry.name, run.points, run.level, run.id, board_.maze_name};
}

std::vector<Standing> Scorecard::standings(const State& state) const {
    const SeatSet seats = taken_seats(occupants_);
    const std::array<Award, max_seats> awards = give_awards(statistics_, seats);
    std::vector<Standing> list;
    for (const Seat seat : seats) {
        const Actor& actor = state.actors[seat];
        const PlayerStatistics& deeds = statistics_.of(seat);
        list.push_back({.person = occupants_[seat].person,
                        .name = occupants_[seat].entry.name,
                        .colour = occupants_[seat].entry.colour,
                        .seat = seat,
                        .ghost = actor.role == Role::ghost,
                        .score = actor.score,
                        .own_points = players_[seat].own_points,
                        .rounds_won = actor.rounds_won,
                        .winner = state.phase == Phase::over && state.winners.has(seat),
                        .catches = deeds.catches,
                        .ghosts_eaten = deeds.ghosts_eaten,
                        .longest_run = deeds.longest_run / ticks_per_second,
                        .award = awards[seat].title,
                        .award_detail = awards[seat].detail,
                        .mazes_cleared = deeds.mazes_cleared,
                        .fruit = deeds.fruit});
    }
    sort_into_places(list, [](const Standing& standing) {
        return std::tuple(standing.winner, standing.rounds_won, standing.score);
    });
    return list;
}

}  // namespace gobblenet::rooms
