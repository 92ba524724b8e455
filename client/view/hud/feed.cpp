// What has just happened, a line for each event.
#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/hud/hud.hpp"

namespace gobblenet::view {
namespace {

// A catch's line already says who runs now.
bool is_told_by_catch(const Scene& scene, const Event& event) {
    return event.kind == EventKind::became_runner && std::ranges::any_of(scene.recent, [&](const Event& other) {
               return is_catch(other) && other.other == event.seat && other.tick == event.tick;
           });
}

}  // namespace

std::string describe_event(const sync::Frame& frame, const Event& event) {
    if (event.kind == EventKind::sudden_death) return "Sudden death";
    if (event.seat == no_seat) return "";
    const std::string who(name_of(frame, event.seat));
    const std::string other(event.other == no_seat ? "" : name_of(frame, event.other));
    switch (event.kind) {
        case EventKind::runner_caught:
            return other + " caught " + who;
        case EventKind::runner_eaten:
            return other + " ate " + who;
        case EventKind::ghost_eaten:
            // Among several players, meals of the computer's ghosts would crowd out the news.
            return players_of(frame.state).count() < 2 || players_of(frame.state).has(event.other)
                       ? who + " ate " + other
                       : "";
        case EventKind::fruit_eaten:
            return who + " took the fruit";
        case EventKind::became_runner:
            return who + " runs";
        case EventKind::extra_life:
            return who + " earned a life";
        case EventKind::level_cleared:
            return who + " ended the level";
        case EventKind::maze_refilled:  // A fruit's refill pays nothing, and the fruit has its line.
            return frame.rules.fruit_refills_maze && event.value == 0 ? "" : who + " refilled the maze";
        case EventKind::alarm:
            return who + " is close to winning";
        case EventKind::shield_broke:
            return "A shield saved " + who;
        case EventKind::lost_in_storm:
            return "The storm took " + who;
        case EventKind::round_won:
            return who + " won the round";
        default:
            return "";
    }
}

void draw_feed(Canvas& canvas, const Scene& scene, const Rect& area) {
    if (!scene.frame.own_seats.empty() && players_of(scene.state()).count() < 2) return;
    constexpr float height = 24;
    float y = area.y;
    for (std::size_t newer = scene.recent.size(); newer > 0; --newer) {
        const Event& event = scene.recent[newer - 1];
        if (y + height > area.bottom()) break;
        const std::string line = describe_event(scene.frame, event);
        if (line.empty() || is_told_by_catch(scene, event)) continue;
        const auto doer = is_catch(event) ? event.other : event.seat;
        const float width = std::min(canvas.text_width(line, 13), area.width - 34);
        const Canvas::Scope scope(canvas, {area.x, y});
        canvas.fade(fading_in_and_out(scene.seconds_since(event.tick), feed_seconds, 0.25F));
        canvas.rounded_rect({0, 0, width + 34, height}, height / 2, palette::night.faded(0.8F));
        if (doer != no_seat && scene.actor(doer).is_player()) {
            draw_badge(canvas, (*scene.frame.roster)[doer].colour, {14, height / 2}, 5.5F);
        } else {
            canvas.ring({14, height / 2}, 3.5F, 1.5F, palette::dim_text);
        }
        draw_whole_line(canvas, line, {25, height / 2}, 13, width);
        y += height + 4;
    }
}

}  // namespace gobblenet::view
