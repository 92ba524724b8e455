#include "tests/view/studio.hpp"

#include <cstring>
#include <stdexcept>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>

#include "client/view/sfml/sfml_adapter.hpp"
#include "common/game/step.hpp"
#include "common/maze/builtin.hpp"

namespace gobblenet::view {

void tie_for_the_lead(State& state) {
    if (state.phase != Phase::playing || state.tick < 5 * ticks_per_second) return;
    for (Actor& actor : state.actors) actor.owed_run = false;  // Or the match would wait for their turns.
    for (const Seat seat : {2, 3}) state.actors[seat].score = state.actors[seat].score_before = 20'000;
}

BotGame::BotGame(const Casting& casting) : meddle_(casting.meddle) {
    constexpr std::array<std::string_view, max_seats> names{
        "Ada",   "Милан", "さくら", "Zoë",  "Kofi",  "Ines", "大輔", "Noor", "Bartholomew Jr.",
        "Ольга", "Tao",   "Mika",   "Ravi", "Søren", "Lu",   "Pia"};
    Roster roster;
    for (const Seat seat : casting.players) roster[seat] = {std::string(names[seat]), seat, true};
    for (Seat seat = 0; seat < max_seats; ++seat) bots_.emplace_back(casting.skill, casting.seed + seat);
    frame_.rules = make_rules(casting.settings);
    frame_.maze = casting.recipe ? std::make_shared<const Maze>(generate_maze(*casting.recipe))
                                 : builtin_maze(casting.maze.empty() ? frame_.rules.default_maze : casting.maze);
    frame_.roster = std::make_shared<const Roster>(roster);
    frame_.own_seats = casting.own_seats;
    state_ = new_game(*frame_.maze, frame_.rules,
                      {.players = casting.players, .seed = casting.seed, .level = casting.level});
    make_frame();
}

void BotGame::advance() {
    if (meddle_) meddle_(state_);
    Inputs inputs;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Actor& actor = state_.actors[seat];
        if (!actor.is_player()) continue;
        const bool blinkered = actor.role == Role::ghost && frame_.rules.sight_tiles > 0;
        inputs.joysticks[seat] =
            bots_[seat].steer(blinkered ? team_.state() : state_, *frame_.maze, frame_.rules, seat);
    }
    step(state_, *frame_.maze, frame_.rules, inputs);
    make_frame();
}

void BotGame::make_frame() {
    const SeatSet own = frame_.own_seats;
    if (frame_.rules.sight_tiles > 0) team_.update(state_, *frame_.maze, frame_.rules);
    frame_.limited_sight =
        frame_.rules.sight_tiles > 0 && !own.empty() && state_.actors[*own.begin()].role == Role::ghost;
    frame_.dots_eaten = std::max(0, frame_.state.dots.count() - state_.dots.count());
    frame_.state = frame_.limited_sight ? team_.state() : state_;
    frame_.tick = state_.tick;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Pixel position = frame_.state.actors[seat].position;
        frame_.positions[seat] = {static_cast<float>(position.x), static_cast<float>(position.y)};
    }
    frame_.events.clear();
    state_.events.for_each_since(events_read_, [&](const Event& event) { frame_.events.push_back(event); });
    events_read_ = state_.events.count;
}

sync::Frame frame_at(const Casting& casting, Tick tick) {
    BotGame game(casting);
    while (game.frame().state.tick < tick) game.advance();
    sync::Frame frame = game.frame();
    frame.events.clear();
    return frame;
}

void put(sync::Frame& frame, Seat seat, Pixel pixel) {
    frame.state.actors[seat].position = pixel;
    frame.state.actors[seat].status = Status::roaming;
    frame.state.actors[seat].unknown = false;
    frame.positions[seat] = {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

struct Studio::Film {
    sf::RenderTexture texture;

    sf::Image expose(const Canvas& canvas, Renderer& renderer) {
        renderer.draw(canvas, texture);
        texture.display();
        return texture.getTexture().copyToImage();
    }
};

Studio::Studio(int width, int height) : film_(std::make_unique<Film>()) {
    if (!sfml::allocate(film_->texture, {static_cast<unsigned>(width), static_cast<unsigned>(height)})) {
        throw std::runtime_error("OpenGL cannot draw off the screen here");
    }
}

Studio::~Studio() = default;

Rect Studio::area() const {
    const sf::Vector2f size(film_->texture.getSize());
    return {0, 0, size.x, size.y};
}

Canvas& Studio::blank_canvas() {
    canvas_.begin(area().size());
    return canvas_;
}

void Studio::show(const sync::Frame& frame, const ViewOptions& options) {
    view_.draw(blank_canvas(), frame, area(), options, scenery_speed_ * frame.tick / ticks_per_second);
}

Picture Studio::photograph() {
    const sf::Image image = film_->expose(canvas_, renderer_);
    Picture picture(static_cast<int>(image.getSize().x), static_cast<int>(image.getSize().y));
    std::memcpy(&picture.pixels.front().red, image.getPixelsPtr(), picture.pixels.size() * sizeof(Colour));
    return picture;
}

void Studio::save(const std::string& png_file) {
    if (!film_->expose(canvas_, renderer_).saveToFile(png_file)) throw std::runtime_error("cannot write " + png_file);
}

}  // namespace gobblenet::view
