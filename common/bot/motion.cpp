#include "common/bot/motion.hpp"

#include <cstdlib>

#include "common/game/ghosts/haste.hpp"
#include "common/game/power.hpp"

namespace gobblenet::inline bot {
namespace {

float with_haste(float ticks_a_pixel, int haste) {
    if (haste == 0) return ticks_a_pixel;
    const float share = static_cast<float>(std::abs(haste)) / haste_period;
    return 1 / ((1 - share) / ticks_a_pixel + (haste > 0 ? 2 * share : 0));
}

float half_steps_left(const State& state, const Actor& actor) {
    return static_cast<float>(has_personal_power(state) ? 2 * fright_ticks_left(state, actor) : state.fright_left);
}

}  // namespace

Pace::Pace(const Situation& situation, const Actor& actor)
    : corners_(situation.rules.cornering && has_joystick(actor)) {
    const Level& level = situation.level();
    on_slow_ground_ = ticks_per_pixel(level.slow_ground);
    if (actor.role == Role::runner) {
        usual_ = ticks_per_pixel(level.runner);
        in_fright_ = ticks_per_pixel(powered_speed(situation.state, situation.rules));
    } else {
        usual_ = ticks_per_pixel(actor.frenzy > 0 ? level.frenzy[std::min(actor.frenzy - 1, 1)] : level.ghost);
        usual_ = with_haste(usual_, team_haste(situation.state, situation.rules) + own_haste(actor));
        in_fright_ = ticks_per_pixel(level.frightened_ghost);
        in_tunnel_ = ticks_per_pixel(level.tunnel_ghost);
    }
    fright_left_ = fright_ticks_left(situation, actor);
}

float fright_ticks_left(const Situation& situation, const Actor& actor) {
    if (actor.role == Role::runner && situation.rules.roles_swap) return situation.ticks_until(actor.powered_until);
    const bool is_blue = actor.blue && !actor.is_eyes() && actor.status != Status::eaten;
    return actor.role == Role::runner || is_blue ? half_steps_left(situation.state, actor) / 2 : 0;
}

float ticks_per_pixel(const Speed& speed) {
    return static_cast<float>(speed.length) / static_cast<float>(2 * std::max(speed.pixels(), 1));
}

float Pace::pixels_to_leave(const Actor& actor, Direction way) const {
    const int from_centre = way == Direction::right || way == Direction::up ? 5 : 4;
    const bool direct = corners_ || way == actor.heading;
    return static_cast<float>(from_centre - past_centre(actor.position, direct ? way : actor.heading));
}

Ways ways_in_reach(const Maze& maze, const Rules& rules, const Actor& actor) {
    const Ways exits = maze.exits(tile_of(actor.position));
    const bool committed =
        !rules.cornering && past_centre(actor.position, actor.heading) > 0 && exits.has(actor.heading);
    return committed ? Ways{}.with(actor.heading) : exits;
}

Direction way_back(const Actor& ghost) {
    return opposite(ghost.planned == Direction::none ? ghost.heading : ghost.planned);
}

int tiles_apart(const Maze& maze, Pixel from, Pixel to) {
    const Pixel offset = maze.offset(from, to);
    return (std::abs(offset.x) + std::abs(offset.y)) / tile_size;
}

}  // namespace gobblenet::inline bot
