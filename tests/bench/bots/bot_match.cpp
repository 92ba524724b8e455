#include "tests/bench/bots/bot_match.hpp"

#include <algorithm>

#include "common/maze/builtin.hpp"
#include "common/maze/generator/generator.hpp"

namespace gobblenet {

Player bot_player(Skill skill, std::uint64_t seed) {
    return [bot = std::make_shared<Bot>(skill, seed)](const State& state, const Maze& maze, const Rules& rules,
                                                      Seat seat) { return bot->steer(state, maze, rules, seat); };
}

std::vector<Player> bot_players(const std::vector<Skill>& skills, std::uint64_t seed) {
    std::vector<Player> players;
    players.reserve(skills.size());
    for (const Skill skill : skills) players.push_back(bot_player(skill, seed * max_seats + players.size()));
    return players;
}

BotMatch::BotMatch(const GameSettings& settings, std::vector<Player> players, std::uint64_t seed,
                   std::shared_ptr<const Maze> maze, int level, const Entrants& entrants)
    : rules_(make_rules(settings)),
      maze_(maze ? std::move(maze) : builtin_maze(rules_.default_maze)),
      players_(std::move(players)),
      seed_(seed) {
    Lineup lineup{.players = {},
                  .seed = seed,
                  .rotation = Random::seeded(~seed).below(1 << 20),
                  .level = level,
                  .entrants = entrants};
    for (Seat seat = 0; seat < std::ssize(players_); ++seat) {
        if (players_[seat]) lineup.players.insert(seat);
    }
    state_ = new_game(*maze_, rules_, lineup);
}

void BotMatch::tick() {
    const State& ghosts_know = rules_.sight_tiles > 0 ? team_view_.update(state_, *maze_, rules_) : state_;
    Inputs inputs;
    for (Seat seat = 0; seat < std::ssize(players_); ++seat) {
        const State& known = state_.actors[seat].role == Role::ghost ? ghosts_know : state_;
        if (players_[seat]) inputs.joysticks[seat] = players_[seat](known, *maze_, rules_, seat);
    }
    if (const int number = next_maze_number(state_, rules_); number != state_.maze_number) {
        maze_ = std::make_shared<Maze>(generate_maze(level_recipe(rules_, number, seed_ * 1000 + number)));
    }
    step(state_, *maze_, rules_, inputs);
}

void BotMatch::play(const std::function<bool(const State&)>& stop, const std::function<void(const Event&)>& watch) {
    while (state_.phase != Phase::over && !stop(state_)) {
        const int first_event = state_.events.count;
        tick();
        if (watch) state_.events.for_each_since(first_event, std::cref(watch));
    }
}

}  // namespace gobblenet
