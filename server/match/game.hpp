#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "common/bot/bot.hpp"
#include "common/game/step.hpp"
#include "common/game/team_view.hpp"
#include "server/match/joystick_queue.hpp"

namespace gobblenet::match {

// The running simulation of a match, with all that feeds `step`: joysticks, bots, seat commands and mazes.
class Game {
public:
    Game(const GameSettings& settings, std::shared_ptr<const Maze> maze, const Lineup& lineup);

    void command(Seat seat, SeatCommand command, Entrant entrant = {});
    void set_bot(Seat seat, std::optional<Skill> skill);
    bool has_commands() const { return !commands_.empty(); }
    JoystickQueue& joystick(Seat seat) { return joysticks_[seat]; }

    // Returns what `step` was given.
    Inputs advance();

    const State& state() const { return state_; }
    const Rules& rules() const { return rules_; }
    const Maze& maze() const { return *mazes_.at(state_.maze_number); }

    // By number: the one in play and, once its level is won, the next.
    const std::map<int, std::shared_ptr<const Maze>>& mazes() const { return mazes_; }

private:
    struct Command {
        Seat seat;
        SeatCommand kind;
        Entrant entrant;
    };

    Direction steer(Seat seat);
    const State& ghost_bots_view();
    void prepare_mazes();

    Rules rules_;
    Random seeds_;
    std::map<int, std::shared_ptr<const Maze>> mazes_;
    State state_;
    std::array<JoystickQueue, max_seats> joysticks_;
    std::array<std::optional<Bot>, max_seats> bots_;
    std::array<std::optional<Bot>, max_seats> stand_ins_;
    std::vector<Command> commands_;
    std::unique_ptr<TeamView> bots_view_;
};

}  // namespace gobblenet::match
