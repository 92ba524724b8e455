// A seeded game between bots, and a way to photograph it. Photographs need a display: run under xvfb-run.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/view/canvas/canvas.hpp"
#include "client/view/match_view.hpp"
#include "client/view/sfml/renderer.hpp"
#include "common/bot/bot.hpp"
#include "common/game/team_view.hpp"
#include "common/maze/generator/generator.hpp"

namespace gobblenet::view {

struct Casting {
    GameSettings settings{};
    std::string_view maze{};             // Empty for the rules' own.
    std::optional<MazeRecipe> recipe{};  // For a generated maze instead.
    SeatSet players{1};
    SeatSet own_seats{1};
    Skill skill = Skill::normal;
    int level = 1;
    std::uint64_t seed = 1;
    std::function<void(State&)> meddle{};  // Before each tick, to bring about what bots seldom do.
};

// For Casting::meddle: in tag, two ghosts reach the target together.
void tie_for_the_lead(State& state);

// Yields the frames that a client with a perfect link would.
class BotGame {
public:
    explicit BotGame(const Casting& casting);

    void advance();
    const sync::Frame& frame() const { return frame_; }

private:
    void make_frame();

    sync::Frame frame_;
    State state_;
    TeamView team_;
    std::vector<Bot> bots_;
    std::function<void(State&)> meddle_;
    int events_read_ = 0;
};

// The game at that tick, without its events.
sync::Frame frame_at(const Casting& casting, Tick tick);
void put(sync::Frame& frame, Seat seat, Pixel pixel);

inline const Casting tag_for_four{.settings = {.mode = Mode::tag}, .players = {0xF}, .own_seats = {2}};

class Studio {
public:
    Studio(int width, int height);
    Studio(const Studio&) = delete;
    Studio& operator=(const Studio&) = delete;
    ~Studio();

    // Starts an empty drawing.
    Canvas& blank_canvas();
    const Canvas& canvas() const { return canvas_; }
    Rect area() const;

    // Draws the frame, without yet rendering it.
    void show(const sync::Frame& frame, const ViewOptions& options);
    void hold_scenery() { scenery_speed_ = 0; }  // It halves the size of a film.
    const MatchView& view() const { return view_; }

    Picture photograph();
    void save(const std::string& png_file);

private:
    struct Film;
    std::unique_ptr<Film> film_;
    Canvas canvas_;
    MatchView view_;
    Renderer renderer_;
    double scenery_speed_ = 1;
};

}  // namespace gobblenet::view
