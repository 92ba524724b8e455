#include "server/match/game.hpp"

#include "common/maze/generator/generator.hpp"

namespace gobblenet::match {

Game::Game(const GameSettings& settings, std::shared_ptr<const Maze> maze, const Lineup& lineup)
    : rules_(make_rules(settings)),
      seeds_(Random::seeded(~lineup.seed)),
      mazes_{{0, std::move(maze)}},
      state_(new_game(*mazes_.at(0), rules_, lineup)) {}

void Game::command(Seat seat, SeatCommand command, Entrant entrant) {
    commands_.push_back({seat, command, entrant});
    // A player takes the seat back by moving the joystick, and that move must count.
    if (command != SeatCommand::take_back) joysticks_[seat] = {};
}

void Game::set_bot(Seat seat, std::optional<Skill> skill) {
    bots_[seat].reset();
    if (skill) bots_[seat].emplace(*skill, seeds_.next());
}

Inputs Game::advance() {
    Inputs inputs;
    for (auto command = commands_.begin(); command != commands_.end();) {
        SeatCommand& slot = inputs.commands[command->seat];
        if (slot == SeatCommand::none) {
            slot = command->kind;
            inputs.entrants[command->seat] = command->entrant;
            command = commands_.erase(command);
        } else {
            ++command;
        }
    }
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (state_.actors[seat].is_player()) inputs.joysticks[seat] = steer(seat);
    }
    step(state_, *mazes_.at(next_maze_number(state_, rules_)), rules_, inputs);
    prepare_mazes();
    return inputs;
}

Direction Game::steer(Seat seat) {
    const Actor& actor = state_.actors[seat];
    const Direction held = joysticks_[seat].advance_to(state_.tick + 1);
    if (state_.phase == Phase::over) return Direction::none;
    if (bots_[seat]) {
        const bool limited = actor.role == Role::ghost && rules_.sight_tiles > 0;
        return bots_[seat]->steer(limited ? ghost_bots_view() : state_, maze(), rules_, seat);
    }
    if (actor.control != Control::stand_in || actor.role != Role::runner) return held;
    if (!stand_ins_[seat]) stand_ins_[seat].emplace(Skill::normal, seeds_.next());
    return stand_ins_[seat]->steer(state_, maze(), rules_, seat);
}

// Unlike a client's view it has no margin: a bot sees what a person would be shown.
const State& Game::ghost_bots_view() {
    if (!bots_view_) {
        bots_view_ = std::make_unique<TeamView>(0);
    } else if (bots_view_->state().tick == state_.tick) {
        return bots_view_->state();
    }
    return bots_view_->update(state_, maze(), rules_);
}

// The next maze is made as soon as the level is won, so that clients have it before they need it.
void Game::prepare_mazes() {
    if (mazes_.begin()->first != state_.maze_number) mazes_.erase(mazes_.begin());
    const int level = state_.level + 1;
    const int number = maze_number_of_level(state_, rules_, level);
    if (state_.phase != Phase::cleared || mazes_.contains(number)) return;
    mazes_[number] = std::make_shared<const Maze>(generate_maze(level_recipe(rules_, level, seeds_.next())));
}

}  // namespace gobblenet::match
