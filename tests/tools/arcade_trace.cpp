#include "tests/tools/arcade_trace.hpp"

#include <algorithm>
#include <cctype>
#include <limits>
#include <ostream>

#include "common/game/ghosts/steering.hpp"
#include "common/game/step.hpp"
#include "common/maze/builtin.hpp"
#include "tests/tools/csv.hpp"

namespace gobblenet {
namespace {

constexpr Tick never = std::numeric_limits<Tick>::max();

const std::string& column(const CsvRow& row, const std::string& name) {
    const auto found = row.find(name);
    if (found == row.end()) throw std::runtime_error("the input has no column '" + name + "'");
    return found->second;
}

std::string draws_of(Random random, std::size_t count) {
    std::string letters;
    while (letters.size() < count) letters += direction_letters[static_cast<int>(draw_fright_direction(random))];
    return letters;
}

// `step` has no back door for tests, so the wanted draws come from a generator state that happens to give them.
Random generator_that_draws(const std::string& letters) {
    if (letters.size() > personality_count || letters.find_first_not_of("ULDR") != std::string::npos) {
        throw std::runtime_error("random_draws '" + letters + "' is not up to four of U, L, D and R");
    }
    Random random;
    while (draws_of(random, letters.size()) != letters) random.next();
    return random;
}

char status_letter(const Actor& ghost) {
    if (ghost.is_eyes()) return 'e';
    char letter = 'o';
    if (ghost.status == Status::waiting) letter = 'w';
    if (ghost.status == Status::leaving) letter = 'l';
    return ghost.blue ? static_cast<char>(std::toupper(letter)) : letter;
}

std::string events_between(const State& before, const State& after) {
    const auto happened = [&](EventKind kind) {
        bool found = false;
        after.events.for_each_since(before.events.count, [&](const Event& event) { found |= event.kind == kind; });
        return found;
    };
    const std::array<std::pair<std::string_view, bool>, 7> events{{
        {"energizer", happened(EventKind::energizer_eaten)},
        {"ghost", happened(EventKind::ghost_eaten)},
        {"fruit", happened(EventKind::fruit_eaten)},
        {"death", happened(EventKind::runner_caught)},
        {"clear", happened(EventKind::level_cleared)},
        {"unfreeze", before.freeze_ends == after.tick},
        {"fruit_timeout", before.fruit_until == after.tick},
    }};
    std::string joined;
    for (const auto& [name, occurred] : events) {
        if (occurred) joined.append(joined.empty() ? "" : "+").append(name);
    }
    return joined;
}

void print_state(std::ostream& output, const State& state) {
    std::string statuses;
    for (const Actor& actor : state.actors) {
        if (actor.role == Role::none) continue;
        output << actor.position.x << ',' << actor.position.y + golden_rows_above_maze * tile_size << ',';
        if (actor.role == Role::ghost) statuses += status_letter(actor);
    }
    output << statuses << ',' << int{state.wave} << ',' << state.dots_eaten << ',' << state.actors[0].score << ',';
}

// The golden runs leave out the pauses.
void skip_to_play(State& state, const Maze& maze, const Rules& rules) {
    while (state.phase != Phase::playing && (state.phase != Phase::ready || state.tick + 1 < state.phase_ends)) {
        if (state.phase == Phase::over) throw std::runtime_error("the game is over, but the input goes on");
        step(state, maze, rules, {});
    }
}

}  // namespace

void trace_arcade_run(std::istream& input, std::ostream& output, int level) {
    const Maze& maze = *builtin_maze("arcade");
    Rules rules = make_rules({});
    rules.lives = 100;  // A run says itself when it ends.
    State state = new_game(maze, rules, {.players = {1}, .level = level});
    output << "life,frame,input,pac_x,pac_y,blinky_x,blinky_y,pinky_x,pinky_y,inky_x,inky_y,clyde_x,clyde_y,"
              "ghost_states,phase,dots_eaten,score,random_draws,events\n";
    for (const CsvRow& row : read_csv(input, {"life", "frame", "input", "random_draws", "events"})) {
        skip_to_play(state, maze, rules);
        const auto ends_now = [&](std::string_view event) {
            return column(row, "events").find(event) != std::string::npos ? state.tick + 1 : never;
        };
        if (state.freeze_ends != 0) state.freeze_ends = ends_now("unfreeze");
        if (state.fruit_until != 0) state.fruit_until = ends_now("fruit_timeout");
        state.random = generator_that_draws(column(row, "random_draws"));

        const State before = state;
        step(state, maze, rules, {.joysticks = {direction_from_letter(column(row, "input"))}});

        output << column(row, "life") << ',' << column(row, "frame") << ',' << column(row, "input") << ',';
        print_state(output, state);
        output << draws_of(before.random, state.random.state - before.random.state) << ','
               << events_between(before, state) << '\n';
    }
}

}  // namespace gobblenet
