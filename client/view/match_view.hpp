// Draws a match: scenery, maze, actors, effects, banners and HUD.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "client/sync/frame.hpp"
#include "client/view/canvas/plane.hpp"

namespace gobblenet::view {

class Canvas;

enum class CameraMode : std::uint8_t {
    whole_maze,
    follow,    // ViewOptions::followed.
    director,  // Whichever chase is closest.
};

struct ViewOptions {
    bool hud = true;                  // Without it there are no panels, banners, tags or markers: a backdrop for menus.
    std::optional<Rect> bare_room{};  // Where the maze goes without the HUD, if not in the whole area.
    std::optional<Rect>
        safe_area{};    // Where the maze and the HUD go, if not in the whole area. Scenery fills the rest.
    float density = 1;  // Pixels to a CSS pixel, which tells how small things look.
    bool name_tags = true;
    bool reduced_motion = false;  // No flashing, shaking, particles or moving scenery.

    // For spectators and replays.
    CameraMode camera = CameraMode::whole_maze;
    Seat followed = no_seat;
    bool ghost_routes = false;   // Each computer ghost's target and its way there.
    bool instant_replay = true;  // Shows each catch again, slowly, in an inset. Never while the frame has own seats.
};

class MatchView {
public:
    MatchView();
    MatchView(MatchView&& other) noexcept;
    MatchView& operator=(MatchView&& other) noexcept;
    ~MatchView();

    // Fills `area`, of any size and shape, in the canvas's current units. Give it each new frame once: that is how it
    // learns of events. Another match, or a jump in time, drops the effects in progress. `seconds` is any steady clock
    // that starts near 0; it moves the camera and the scenery.
    void draw(Canvas& canvas, const sync::Frame& frame, const Rect& area, const ViewOptions& options, double seconds);

    // Where the last `draw` put the maze, in the same units as its `area`.
    Rect maze_area() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gobblenet::view
