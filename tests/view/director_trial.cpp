#include "tests/view/director_trial.hpp"

#include <utility>

#include "client/view/hud/hud.hpp"
#include "client/view/playfield/board.hpp"
#include "client/view/playfield/camera.hpp"
#include "common/game/queries.hpp"

namespace gobblenet::view {
namespace {

constexpr Tick lead_up = 3 * ticks_per_second / 2;

std::vector<Event> events_ahead(std::span<const sync::Frame> film, std::size_t now) {
    std::vector<Event> coming;
    for (const sync::Frame& frame :
         film.subspan(now + 1, std::min<std::size_t>(director_foresight, film.size() - now - 1))) {
        coming.insert(coming.end(), frame.events.begin(), frame.events.end());
    }
    return coming;
}

// A runner in a tunnel's hidden part counts as at its mouth.
bool is_in_picture(const sync::Frame& frame, Seat seat, const Rect& window) {
    const Vec place = place_of(frame, seat);
    return window.contains({std::clamp(place.x, 0.0F, bounds_of(*frame.maze).width), place.y});
}

}  // namespace

std::vector<sync::Frame> film_match(const Casting& casting, Tick longest) {
    std::vector<sync::Frame> film;
    for (BotGame game(casting); game.frame().state.phase != Phase::over && game.frame().tick < longest;
         game.advance()) {
        film.push_back(game.frame());
    }
    return film;
}

void try_director(std::span<const sync::Frame> film, bool with_foresight, DirectorFigures& figures) {
    const Maze& maze = *film.front().maze;
    const HudLayout layout = lay_out_hud(film.front(), {1920, 1080});
    const Rect room = Framing{{}, layout.unit}.to_canvas(layout.maze);
    Camera camera;
    std::array<Tick, max_seats> last_unseen{};
    Tick shot_began = 0;
    for (std::size_t index = 0; index < film.size(); ++index) {
        const sync::Frame& frame = film[index];
        const Tick now = frame.state.tick;
        for (const Event& event : frame.events) {
            figures.catches += static_cast<int>(is_catch(event));
            figures.catches_shown += static_cast<int>(is_catch(event) && now - last_unseen[event.seat] > lead_up);
        }
        const std::vector<Event> coming = events_ahead(film, index);
        ViewOptions options{.camera = CameraMode::director};
        if (with_foresight) options.coming = coming;
        const Seat before = camera.subject();
        camera.update(frame, options, {room.size()}, 1.0F / ticks_per_second);
        if (camera.subject() != before) {
            const float seconds = static_cast<float>(now - std::exchange(shot_began, now)) / ticks_per_second;
            if (before != no_seat && camera.subject() != no_seat)
                figures.shortest_shot = std::min(figures.shortest_shot, seconds);
        }
        if (frame.state.phase != Phase::playing) continue;

        const Framing framing = camera.framing(maze, room);
        const Rect window = framing.to_maze(room);
        for (Seat seat = 0; seat < max_seats; ++seat) {
            if (is_running(frame.state.actors[seat]) && !is_in_picture(frame, seat, window)) last_unseen[seat] = now;
        }
        const Rect shown = window.overlap(bounds_of(maze));
        ++figures.ticks;
        figures.ticks_close += framing.scale > 0.9F * close_up_scale(maze, room.size()) ? 1 : 0;
        figures.maze_shown += shown.width * shown.height / (bounds_of(maze).width * bounds_of(maze).height);
    }
}

}  // namespace gobblenet::view
