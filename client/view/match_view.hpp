// Draws a match: scenery, maze, actors, effects, banners and HUD.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "client/sync/frame.hpp"
#include "client/view/canvas/plane.hpp"
#include "common/game/story/winning_moment.hpp"

namespace gobblenet::view {

class Canvas;

enum class CameraMode : std::uint8_t {
    whole_maze,  // Or, where that would be too small to read, the player's own seat.
    follow,      // ViewOptions::followed.
    director,    // Wherever the next catch is likeliest.
};

// The parts of the HUD that a broadcast may do without.
struct Panels {
    bool players = true;
    bool clock = true;
    bool standings = true;
    bool feed = true;
};

// The player's best run, to race against.
struct Shadow {
    sync::Point position;
    Direction heading = Direction::none;
    int score = 0;
};

// What a lone player is out to beat. Each is 0 or empty if there is none.
struct Goal {
    int best_score = 0;
    Tick best_clear = 0;
    std::optional<Shadow> shadow{};
    std::string_view next_medal{};
    int next_medal_score = 0;
};

struct ViewOptions {
    bool hud = true;                  // Without it there are no panels, banners, tags or markers: a backdrop for menus.
    std::optional<Rect> bare_room{};  // Where the maze goes without the HUD, if not in the whole area.
    std::optional<Rect>
        safe_area{};    // Where the maze and the HUD go, if not in the whole area. Scenery fills the rest.
    float density = 1;  // Pixels to a CSS pixel, which tells how small things look.
    Panels panels{};
    bool name_tags = true;
    bool reduced_motion = false;  // No flashing, shaking, particles or moving scenery.
    std::string_view advice{};    // One line, shown clear of the player's character while no banner is.

    Goal goal{};

    // For spectators and replays.
    CameraMode camera = CameraMode::whole_maze;
    Seat followed = no_seat;
    std::optional<std::span<const Event>> coming{};  // The events ahead, in order, where those are known.
    bool ghosts_view = false;    // Darkens what the ghosts cannot see, if the rules limit their sight.
    bool ghost_routes = false;   // Each computer ghost's target and its way there.
    bool instant_replay = true;  // Shows each catch again in an inset. Never while the frame has own seats.
};

enum class Rewind : std::uint8_t {
    last_catch,
    last_seconds,  // The last five, or once the match is over its last five.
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

    // Shows that again, slowed, in place of the maze. False if there is nothing to show.
    bool rewind(Rewind to);
    // The match's last seconds, with the winner in them even where they ran unseen.
    bool rewind(const WinningMoment& moment);
    bool is_rewound() const;
    void go_live();

    // These tell of the last `draw`, in the same units as its `area`.
    Rect maze_area() const;
    bool shows_banner() const;                     // It takes the place of the advice.
    std::span<const Rect> own_characters() const;  // For toasts and the like to keep off.
    Seat player_at(Vec point) const;               // By their character or their row; `no_seat` if there is none.

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gobblenet::view
