#include "client/view/match_view.hpp"

#include "client/view/art/palette.hpp"
#include "client/view/art/scenery.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/hud/hud.hpp"
#include "client/view/hud/instant_replay.hpp"
#include "client/view/playfield/camera.hpp"
#include "client/view/playfield/playfield.hpp"

namespace gobblenet::view {
namespace {

// A longer step between two frames is a seek or a reconnection. Prediction's clock may slip back a little.
constexpr double longest_step = 2 * ticks_per_second;
constexpr double longest_step_back = 20;
constexpr float name_tag_size = 11;  // In HUD units.
constexpr float smallest_text = 9;   // In pixels.

// The maze jolts when one of the player's own seats is caught.
Vec jolt_of(const Scene& scene) {
    Vec jolt;
    for (const Event& event : scene.recent) {
        if (!is_catch(event) || !scene.frame.own_seats.has(event.seat)) continue;
        const float age = scene.seconds_since(event.tick);
        jolt = Vec{swing(age * 13), swing(age * 17)} * (1.6F * progress(age, 0.35F, 0));
    }
    return scene.options.reduced_motion ? Vec{} : jolt;
}

// The walls' picture is sharp only if its corner is on a whole pixel.
void draw_framed(Canvas& canvas, const Scene& scene, const Board& board, const Framing& framing) {
    const Canvas::Scope scope(canvas, framing.origin, framing.scale);
    const Vec corner = canvas.to_pixels({-WallField::margin, -WallField::margin});
    canvas.translate((Vec{std::round(corner.x), std::round(corner.y)} - corner) * (1 / canvas.pixels_per_unit()));
    draw_playfield(canvas, scene, board);
}

}  // namespace

struct MatchView::Parts {
    void take(const sync::Frame& frame, const ViewOptions& options, double seconds) {
        const double elapsed = std::clamp(seconds - last_seconds, 0.0, 0.25);
        const double step = frame.tick - last_frame_tick;
        if (frame.match != match || step > longest_step || step < -longest_step_back) {
            recent.clear();
            replay = {};
            camera.cut();
            tick = frame.tick;
        }
        // Frames may stop with the match, but its last banner and effects have yet to play.
        tick = frame.state.phase == Phase::over ? std::max(frame.tick, tick + elapsed * ticks_per_second) : frame.tick;
        match = frame.match;
        last_frame_tick = frame.tick;
        last_seconds = seconds;

        std::erase_if(recent, [&](const Event& event) { return tick - event.tick > feed_seconds * ticks_per_second; });
        for (const Event& event : frame.events) recent.emplace_back(event).tick = static_cast<Tick>(tick);
        if (options.hud && options.instant_replay && frame.own_seats.empty()) {
            replay.record(frame, tick, recent);
        } else if (replay.shot(tick)) {
            replay = {};
        }
        camera.update(frame, options, static_cast<float>(elapsed));
        const Theme theme = theme_of(frame.rules, frame.state.level);
        if (!board || !board->shows(frame.maze, theme)) board.emplace(frame.maze, theme);
    }

    void draw_maze(Canvas& canvas, const Scene& scene, const Rect& room, Framing framing) {
        const Rect whole = glowing_bounds(scene.maze());
        const Vec corner = framing.origin + whole.corner() * framing.scale;
        const Rect shown{corner.x, corner.y, whole.width * framing.scale, whole.height * framing.scale};
        maze_area = shown.overlap(room);
        const bool cropped = shown.width > room.width + 1 || shown.height > room.height + 1;
        board->prepare(camera.sharp_scale(scene.maze(), room) * canvas.pixels_per_unit());
        framing.origin = framing.origin + jolt_of(scene) * framing.scale;
        {
            const Canvas::Scope scope(canvas);
            if (cropped) canvas.clip(room);
            draw_framed(canvas, scene, *board, framing);
        }
        if (cropped) canvas.rounded_outline(maze_area, room.height / 200, room.height / 200, palette::panel_edge);
    }

    void draw_replay(Canvas& canvas, const Scene& live, const Rect& area) const {
        const std::optional<InstantReplay::Shot> shot = replay.shot(tick);
        if (!shot || shot->frame.maze != live.frame.maze) return;
        constexpr float scale = 2.4F;
        const Scene scene{shot->frame,  live.options,         shot->frame.tick,
                          shot->events, live.ambient_seconds, name_tag_size / scale};
        const Event& the_catch = shot->the_catch;
        const Vec centre =
            scene.tick < the_catch.tick ? place_of(scene.frame, the_catch.seat) : drawn_at(the_catch.position);
        const Rect window{area.x + 8, area.y + 28, area.width - 16, area.height - 56};

        const Canvas::Scope scope(canvas);
        canvas.fade(fading_in_and_out(shot->progress, 1, 0.05F));
        draw_panel(canvas, area);
        canvas.text("REPLAY", area.corner() + Vec{14, 15}, {.size = 12, .colour = palette::danger, .spacing = 1});
        canvas.rounded_rect({area.x + 80, area.y + 13, (area.width - 94) * shot->progress, 4}, 2, palette::danger);
        canvas.text(describe_event(scene.frame, the_catch), {area.x + 14, area.bottom() - 15},
                    {.size = 13, .colour = palette::text, .max_width = area.width - 28});
        canvas.clip(window);
        draw_framed(canvas, scene, *board, frame_on(scene.maze(), window, centre, scale));
    }

    void draw_hud(Canvas& canvas, const Scene& scene, const HudLayout& layout) const {
        draw_cards(canvas, scene, layout, camera.subject());
        draw_standings(canvas, scene, layout, camera.subject());
        draw_feed(canvas, scene, layout.feed);
        draw_replay(canvas, scene, layout.replay);
        draw_banners(canvas, scene, layout.maze);
    }

    int match = -1;
    double last_frame_tick = 0;
    double last_seconds = 0;
    double tick = 0;
    std::vector<Event> recent;
    InstantReplay replay;
    Camera camera;
    std::optional<Board> board;
    Rect maze_area;
};

MatchView::MatchView() : parts_(std::make_unique<Parts>()) {}
MatchView::MatchView(MatchView&& other) noexcept = default;
MatchView& MatchView::operator=(MatchView&& other) noexcept = default;
MatchView::~MatchView() = default;

void MatchView::draw(Canvas& canvas, const sync::Frame& frame, const Rect& area, const ViewOptions& options,
                     double seconds) {
    parts_->take(frame, options, seconds);
    if (area.width < 1 || area.height < 1) return;
    const Canvas::Scope scope(canvas);
    canvas.clip(area);

    const float ambient_seconds = options.reduced_motion ? 0 : static_cast<float>(seconds);
    draw_scenery(canvas, theme_of(frame.rules, frame.state.level), area, ambient_seconds);

    const HudLayout layout = lay_out_hud(frame, area.size());
    const Vec corner = area.corner() + layout.maze.corner() * layout.unit;
    const Rect bare = options.bare_room.value_or(area);
    const Rect room = options.hud
                          ? Rect{corner.x, corner.y, layout.maze.width * layout.unit, layout.maze.height * layout.unit}
                          : bare.inset(0.04F * std::min(bare.width, bare.height));
    const Framing framing = parts_->camera.framing(*frame.maze, room);
    const Scene scene{frame,
                      options,
                      parts_->tick,
                      parts_->recent,
                      ambient_seconds,
                      std::max(name_tag_size * layout.unit, smallest_text / canvas.pixels_per_unit()) / framing.scale};
    parts_->draw_maze(canvas, scene, room, framing);
    if (!options.hud) return;
    canvas.translate(area.corner());
    canvas.scale(layout.unit);
    parts_->draw_hud(canvas, scene, layout);
}

Rect MatchView::maze_area() const {
    return parts_->maze_area;
}

}  // namespace gobblenet::view
