#include "client/view/match_view.hpp"

#include "client/view/art/palette.hpp"
#include "client/view/art/scenery.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/hud/hud.hpp"
#include "client/view/hud/instant_replay.hpp"
#include "client/view/hud/news.hpp"
#include "client/view/playfield/camera.hpp"
#include "client/view/playfield/playfield.hpp"

namespace gobblenet::view {
namespace {

// A longer step between two frames is a seek or a reconnection. Prediction's clock may slip back a little.
constexpr double longest_step = 2 * ticks_per_second;
constexpr double longest_step_back = 20;
constexpr float name_tag_size = 11;  // In HUD units.
constexpr float smallest_text = 9;   // In CSS pixels.
constexpr float smallest_target = 44;

// The maze jolts when one of the player's own seats catches, is caught or eats something big.
Vec jolt_of(const Scene& scene) {
    Vec jolt;
    const SeatSet own = scene.frame.own_seats;
    for (const Event& event : scene.recent) {
        const bool is_meal = event.kind == EventKind::energizer_eaten || event.kind == EventKind::ghost_eaten;
        if (event.seat == no_seat || (!is_catch(event) && !is_meal)) continue;
        if (!own.has(event.seat) && (event.other == no_seat || !own.has(event.other))) continue;
        const float age = scene.seconds_since(event.tick);
        jolt = jolt + Vec{swing(age * 13), swing(age * 17)} * ((is_meal ? 0.9F : 2.2F) * progress(age, 0.35F, 0));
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

sync::Frame as_ghosts_see(sync::Frame frame) {
    frame.limited_sight = frame.rules.sight_tiles > 0;
    return frame;
}

}  // namespace

struct MatchView::Parts {
    // Returns the seconds since the last frame.
    float take(const sync::Frame& frame, double seconds) {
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
        replay.record(frame, tick, recent);
        replay.advance_rewind(elapsed);
        const Theme theme = theme_of(frame.rules, frame.state.level);
        if (!board || !board->shows(frame.maze, theme)) board.emplace(frame.maze, theme);
        return static_cast<float>(elapsed);
    }

    void watch_best_score(const sync::Frame& frame, int best) {
        const bool is_past =
            best > 0 && !frame.own_seats.empty() && frame.state.actors[*frame.own_seats.begin()].score > best;
        if (is_past != best_fell_at.has_value())
            best_fell_at = is_past ? std::optional(static_cast<Tick>(tick)) : std::nullopt;
    }

    void draw_maze(Canvas& canvas, const Scene& scene, const Rect& room, Framing framing, float sharp_scale) {
        const Rect shown = framing.to_canvas(glowing_bounds(scene.maze()));
        maze_area = shown.overlap(room);
        is_cropped = shown.width > room.width + 1 || shown.height > room.height + 1;
        board->prepare(sharp_scale * canvas.pixels_per_unit());
        framing.origin = framing.origin + jolt_of(scene) * framing.scale;
        {
            const Canvas::Scope scope(canvas);
            if (is_cropped) canvas.clip(room);
            draw_framed(canvas, scene, *board, framing);
        }
        if (is_cropped) canvas.rounded_outline(maze_area, room.height / 200, room.height / 200, palette::panel_edge);
    }

    void find_characters(const Scene& scene, const Framing& framing, float css_pixel) {
        for (const Seat seat : players_of(scene.state())) {
            const Vec place = place_of(scene.frame, seat);
            if (!is_on_stage(scene.actor(seat)) || visibility_of(scene.frame, place) == 0) continue;
            const float side = std::max(4 * actor_radius * framing.scale, smallest_target * css_pixel);
            const Rect area = Rect::around(framing.origin + place * framing.scale, {side, side});
            if (!maze_area.contains(area.centre())) continue;
            targets.push_back({seat, area});
            if (scene.frame.own_seats.has(seat)) own_characters.push_back(area);
        }
    }

    void draw_inset(Canvas& canvas, const Scene& live, const Rect& area) const {
        const std::optional<InstantReplay::Shot> shot = replay.shot(tick);
        if (area.width == 0 || !shot || shot->frame.maze != live.frame.maze) return;
        constexpr float scale = 2.4F;
        const Rect window{area.x + 8, area.y + 28, area.width - 16, area.height - 56};
        const Framing framing = frame_on(live.maze(), window, shot->centre, scale);
        const Scene scene{shot->frame,          live.options,          shot->frame.tick,       shot->events,
                          live.ambient_seconds, name_tag_size / scale, framing.to_maze(window)};

        const Canvas::Scope scope(canvas);
        canvas.fade(fading_in_and_out(shot->progress, 1, 0.05F));
        draw_panel(canvas, area);
        draw_replay_label(canvas, {area.x + 14, area.y + 5, area.width - 28, 20}, shot->progress);
        draw_whole_line(canvas, shot->caption, {area.x + 14, area.bottom() - 15}, 13, area.width - 28);
        canvas.clip(window);
        draw_framed(canvas, scene, *board, framing);
    }

    void draw_hud(Canvas& canvas, const Scene& scene, const HudLayout& layout, const Framing& hud_frame) {
        const Panels& panels = scene.options.panels;
        std::vector<Rect> characters;
        characters.reserve(own_characters.size());
        for (const Rect& area : own_characters) characters.push_back(hud_frame.to_maze(area));

        if (panels.players) draw_player_cards(canvas, scene, layout, camera.subject());
        if (panels.clock) draw_match_card(canvas, scene, layout);
        if (panels.standings) {
            for (const Target& row : draw_standings(canvas, scene, layout, camera.subject())) {
                targets.push_back({row.seat, hud_frame.to_canvas(row.area)});
            }
        }
        if (panels.feed) draw_feed(canvas, scene, layout.feed);
        if (replay.rewound()) return;
        if (is_cropped) draw_minimap(canvas, scene, layout, characters);
        if (scene.options.instant_replay && scene.frame.own_seats.empty()) draw_inset(canvas, scene, layout.replay);
        const float scale = layout.is_compact ? 0.68F : 1;
        const BannerRoom room{layout.maze, hud_frame.to_maze(maze_area), characters};
        const std::optional<Banner> banner = banner_of(scene);
        shows_banner = banner.has_value();
        banner ? draw_banner(canvas, scene, *banner, room, scale) : draw_advice(canvas, scene, room, scale);
    }

    void draw(Canvas& canvas, const sync::Frame& frame, const Rect& area, const ViewOptions& options, double seconds) {
        const float elapsed = take(frame, seconds);
        watch_best_score(frame, options.goal.best_score);
        targets.clear();
        own_characters.clear();
        if (area.width < 1 || area.height < 1) return;
        const Canvas::Scope scope(canvas);
        canvas.clip(area);
        const float ambient_seconds = options.reduced_motion ? 0 : static_cast<float>(seconds);
        draw_scenery(canvas, theme_of(frame.rules, frame.state.level), area, ambient_seconds);

        const float css_pixel = options.density / canvas.pixels_per_unit();
        const Rect safe = options.safe_area.value_or(area);
        const HudLayout layout = lay_out_hud(frame, safe.size(), css_pixel);
        const Framing hud_frame{safe.corner(), layout.unit};
        const Rect bare = options.bare_room.value_or(area);
        const Rect room =
            options.hud ? hud_frame.to_canvas(layout.maze) : bare.inset(0.04F * std::min(bare.width, bare.height));
        const float label = std::max(name_tag_size * layout.unit, smallest_text * css_pixel);
        camera.update(frame, options, {room.size(), css_pixel}, elapsed);

        const Framing framing = camera.framing(*frame.maze, room);
        const Scene scene{
            frame, options, tick, recent, ambient_seconds, label / framing.scale, framing.to_maze(room), best_fell_at};
        if (const auto shot = replay.rewound(); shot && shot->frame.maze == frame.maze) {
            draw_rewound(canvas, scene, *shot, room, label);
        } else {
            draw_maze(canvas, scene, room, framing, camera.sharp_scale());
            find_characters(scene, framing, css_pixel);
        }
        if (!options.hud) return;
        canvas.translate(hud_frame.origin);
        canvas.scale(hud_frame.scale);
        draw_hud(canvas, scene, layout, hud_frame);
    }

    // Its caption has a strip of its own above the maze, so that it hides nobody.
    void draw_rewound(Canvas& canvas, const Scene& live, const InstantReplay::Shot& shot, Rect room, float label) {
        const float unit = 1.4F * label / name_tag_size;
        const float height = shot.caption.empty() ? 28 : 48;
        const float strip = std::min((height + 4) * unit, room.height / 2);
        room = {room.x, room.y + strip, room.width, room.height - strip};
        const float scale = close_up_scale(live.maze(), room.size());
        const Framing framing = frame_on(live.maze(), room, shot.centre, scale);
        const Scene scene{shot.frame,           live.options,  shot.frame.tick,      shot.events,
                          live.ambient_seconds, label / scale, framing.to_maze(room)};
        draw_maze(canvas, scene, room, framing, scale);
        const Canvas::Scope scope(canvas, maze_area.corner() - Vec{0, strip}, unit);
        const float width = maze_area.width / unit;
        canvas.rounded_rect({0, 0, width, height}, 10, palette::night.faded(0.85F));
        draw_replay_label(canvas, {12, 4, width - 24, 20}, shot.progress);
        draw_whole_line(canvas, shot.caption, {12, 34}, 14, width - 24);
    }

    int match = -1;
    double last_frame_tick = 0;
    double last_seconds = 0;
    double tick = 0;
    std::vector<Event> recent;
    std::optional<Tick> best_fell_at;
    InstantReplay replay;
    Camera camera;
    std::optional<Board> board;
    Rect maze_area;
    bool is_cropped = false;
    bool shows_banner = false;
    std::vector<Target> targets;
    std::vector<Rect> own_characters;
};

MatchView::MatchView() : parts_(std::make_unique<Parts>()) {}
MatchView::MatchView(MatchView&& other) noexcept = default;
MatchView& MatchView::operator=(MatchView&& other) noexcept = default;
MatchView::~MatchView() = default;

void MatchView::draw(Canvas& canvas, const sync::Frame& frame, const Rect& area, const ViewOptions& options,
                     double seconds) {
    if (options.ghosts_view && frame.own_seats.empty()) {
        parts_->draw(canvas, as_ghosts_see(frame), area, options, seconds);
    } else {
        parts_->draw(canvas, frame, area, options, seconds);
    }
}

bool MatchView::rewind(Rewind to) {
    return parts_->replay.rewind(to);
}

bool MatchView::rewind(const WinningMoment& moment) {
    return parts_->replay.rewind(moment);
}

bool MatchView::is_rewound() const {
    return parts_->replay.rewound().has_value();
}

void MatchView::go_live() {
    parts_->replay.go_live();
}

Rect MatchView::maze_area() const {
    return parts_->maze_area;
}

std::span<const Rect> MatchView::own_characters() const {
    return parts_->own_characters;
}

bool MatchView::shows_banner() const {
    return parts_->shows_banner;
}

Seat MatchView::player_at(Vec point) const {
    const Target* nearest = nullptr;
    const auto distance = [&](const Target& target) { return (target.area.centre() - point).length(); };
    for (const Target& target : parts_->targets) {
        if (target.area.contains(point) && (nearest == nullptr || distance(target) < distance(*nearest)))
            nearest = &target;
    }
    return nearest == nullptr ? no_seat : nearest->seat;
}

}  // namespace gobblenet::view
