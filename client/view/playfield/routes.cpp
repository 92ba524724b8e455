// For spectators: where each computer ghost is heading, and the way it would go if its target stood still.
#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/playfield/playfield.hpp"
#include "common/game/ghosts/steering.hpp"
#include "common/game/ghosts/targets.hpp"
#include "common/game/queries.hpp"
#include "common/maze/path.hpp"

namespace gobblenet::view {
namespace {

constexpr int longest_route = 40;

// None where the ghost would choose at random.
Direction foreseen_way(const Scene& scene, Mood mood, Tile tile, Direction heading, Tile target) {
    const Rules& rules = scene.frame.rules;
    const Ways ways = ghost_ways(scene.maze(), tile, heading, mood);
    if (ways.empty()) return Direction::none;
    const bool by_path =
        mood == Mood::homing ? !has_greedy_eyes(scene.maze(), rules) : rules.steering == Steering::pathfinding;
    if (ways.count() > 1 && by_path) return find_path(scene.maze(), tile, target, ways).value_or(Path{}).first_step;
    if (ways.count() == 1 || mood == Mood::homing || rules.steering == Steering::greedy)
        return steer_greedily(tile, ways, target);
    Random random;
    const Direction way = steer_by_axis(tile, heading, ways, target, random);
    return random == Random{} ? way : Direction::none;
}

void draw_route(Canvas& canvas, const Scene& scene, Seat seat, Tile target) {
    const Actor& ghost = scene.actor(seat);
    const Mood mood = ghost.is_eyes() ? Mood::homing : Mood::hunting;
    // Routes that share a corridor run side by side.
    const Vec lane = Vec{1, 1} * (1.3F * (static_cast<float>(ghost.ghost_number % personality_count) - 1.5F));
    std::vector<Vec> points{place_of(scene.frame, seat) + lane};
    const auto flush = [&] {
        canvas.stroke(points, 1, colour_of(scene.frame, seat).faded(0.8F));
        points.clear();
    };
    TileSet passed;
    Tile tile = look_ahead(ghost, scene.maze());
    Direction way = ghost.heading;
    for (int steps = 0; steps < longest_route && way != Direction::none; ++steps) {
        const bool wrapped = (drawn_at(tile) - points.back()).length() > 3 * tile_size;
        if (wrapped) flush();
        points.push_back(drawn_at(tile) + lane);
        if (tile == target || passed.has(tile)) break;
        passed.insert(tile);
        const bool decided = steps == 0 && scene.maze().exits(tile).has(ghost.planned);
        way = decided ? ghost.planned : foreseen_way(scene, mood, tile, way, target);
        tile = scene.maze().neighbour(tile, way);
    }
    flush();
}

// A target outside the maze is shown at its edge.
void draw_target(Canvas& canvas, const Scene& scene, Tile target, Colour colour) {
    const Vec centre = drawn_at(
        Tile{std::clamp(target.x, 0, scene.maze().width() - 1), std::clamp(target.y, 0, scene.maze().height() - 1)});
    canvas.circle(centre, 3.8F, palette::night.faded(0.7F));
    canvas.ring(centre, 2.8F, 0.8F, colour);
    for (const Direction way : all_directions)
        canvas.line(centre + vector_of(way) * 1.6F, centre + vector_of(way) * 4.4F, 0.8F, colour);
}

}  // namespace

void draw_routes(Canvas& canvas, const Scene& scene) {
    if (scene.state().phase != Phase::playing) return;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const std::optional<Tile> target = ghost_target(scene.state(), scene.maze(), scene.frame.rules, seat);
        if (!target || scene.actor(seat).control == Control::joystick) continue;
        draw_route(canvas, scene, seat, *target);
        draw_target(canvas, scene, *target, colour_of(scene.frame, seat));
    }
}

}  // namespace gobblenet::view
