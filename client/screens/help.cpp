// How to play, and the credits.
#include "client/screens/app.hpp"
#include "client/screens/controls_card.hpp"
#include "client/screens/furniture.hpp"
#include "client/screens/menus.hpp"
#include "client/screens/words.hpp"
#include "client/view/art/characters.hpp"
#include "client/view/art/scenery.hpp"

namespace gobblenet::screens {
namespace {

constexpr view::Colour hunter_colour = view::Colour::rgb(0xFF6B6B);

// Each is drawn around the origin, within about 90 by 45 units.
using Illustration = void (*)(view::Canvas& canvas, float seconds);

void draw_eating(view::Canvas& canvas, float seconds) {
    for (const float x : {0.F, 28.F}) canvas.circle({x, 3}, 4, view::palette::gold.lighter(0.6F));
    view::draw_fruit(canvas, 0, {64, 0}, 17);
    view::draw_portrait(canvas, Role::runner, 0, {-46, 0}, 28, seconds);
}

void draw_chase(view::Canvas& canvas, float seconds) {
    view::draw_ghost(canvas, {-42, 0}, 28, {.colour = hunter_colour, .seconds = seconds});
    view::draw_portrait(canvas, Role::runner, 0, {42, 0}, 28, seconds);
}

void draw_revenge(view::Canvas& canvas, float seconds) {
    view::draw_energizer(canvas, {-92, 0}, 10, view::palette::gold.lighter(0.6F), seconds);
    view::draw_runner(canvas, {-26, 0}, 26,
                      {.colour = view::player_colour(0), .expression = view::Expression::powered, .seconds = seconds});
    view::draw_ghost(canvas, {62, 0}, 26,
                     {.colour = hunter_colour, .expression = view::Expression::frightened, .seconds = seconds});
}

template <Role... Roles>
void draw_crowd(view::Canvas& canvas, float seconds) {
    int colour = sizeof...(Roles);
    float x = -25 * static_cast<float>(colour + 1);
    (view::draw_portrait(canvas, Roles, --colour, {x += 50, 0}, 21, seconds), ...);
}

template <Theme Land>
void draw_land(view::Canvas& canvas, float seconds) {
    constexpr view::Rect view{-88, -46, 176, 92};
    {
        const view::Canvas::Scope scope(canvas);
        canvas.clip(view);
        view::draw_scenery(canvas, Land, view, seconds);
    }
    canvas.rounded_outline(view, 4, 3, view::palette::panel_edge);
    view::draw_portrait(canvas, Role::runner, 0, {-26, 6}, 22, seconds);
    if (Land == Theme::fire) view::draw_portal(canvas, {34, 6}, 22, seconds);
    if (Land == Theme::orchard) view::draw_orange(canvas, {34, 6}, 16);
    if (Land == Theme::neon || Land == Theme::retro) view::draw_fruit(canvas, Land == Theme::neon ? 0 : 2, {34, 6}, 16);
}

struct Card {
    std::string title;
    std::string_view text;
    Illustration illustration;
};

std::vector<Card> cards_about(int topic) {
    using enum Role;
    switch (topic) {
        case 0:
            return {
                {"Eat",
                 "The runner eats every dot in the maze. Fruit is worth a detour, and tunnels lead out the other side.",
                 draw_eating},
                {"Run", "One touch from a ghost costs a life. Hold a turn early, and you take it at the next opening.",
                 draw_chase},
                {"Bite back",
                 "A large dot frightens the ghosts for a while. Each one that you eat is worth more than the last.",
                 draw_revenge}};
        case 1:
            return {{title_of(Mode::classic), blurb_of(Mode::classic), draw_crowd<runner, runner>},
                    {title_of(Mode::tag), blurb_of(Mode::tag), draw_crowd<ghost, ghost, ghost, runner>},
                    {title_of(Mode::royale), blurb_of(Mode::royale), draw_crowd<runner, runner, runner, runner>}};
        case 2:
            return {{title_of(RuleSet::arcade), blurb_of(RuleSet::arcade), draw_land<Theme::neon>},
                    {title_of(RuleSet::retro), blurb_of(RuleSet::retro), draw_land<Theme::retro>},
                    {title_of(RuleSet::adventure), blurb_of(RuleSet::adventure), draw_land<Theme::fire>},
                    {title_of(RuleSet::orchard), blurb_of(RuleSet::orchard), draw_land<Theme::orchard>}};
        default:
            return {
                {"Never still",
                 "A ghost steers as a runner does, but turns by itself at a wall. It can reverse only every two "
                 "seconds.",
                 draw_crowd<ghost>},
                {"Hunt as a pack",
                 "Alone you are no faster than the runner. Come from two sides. In Tag, what one ghost sees, all see.",
                 draw_crowd<ghost, ghost, ghost>},
                {"Know when to flee",
                 "While you are frightened you can be eaten, and can reverse freely. Eaten, you are back in five "
                 "seconds.",
                 draw_revenge}};
    }
}

class HowToPlay : public Screen {
public:
    using Screen::Screen;

    void show(Ui& ui) override {
        constexpr std::array topics{"Basics", "Modes", "Rule sets", "Being a ghost"};
        ui.page("How to play");
        heading(ui, "How to play");
        for (int topic = 0; topic < std::ssize(topics); ++topic) {
            ui.button(part_of({368, 24, 560, 36}, topic, topics.size()), topics[topic], {.size = 15});
            if (ui.is_last_focused()) topic_ = topic;
        }
        const std::vector<Card> cards = cards_about(topic_);
        for (int index = 0; index < std::ssize(cards); ++index) {
            show_card(
                ui,
                part_of({page_body.x, page_body.y, page_body.width, 292}, index, static_cast<int>(cards.size()), 12),
                cards[index]);
        }
        show_controls(ui, {page_body.x, 380, page_body.width, 122});
        if (ui.hint({input::Key::escape, input::PadButton::back}, "Back")) close();
    }

private:
    void show_card(Ui& ui, const view::Rect& area, const Card& card) const {
        ui.panel(area);
        ui.picture([=, draw = card.illustration, seconds = app_.animation_seconds() * 0.5F](view::Canvas& canvas) {
            const view::Canvas::Scope scope(canvas, area.at(0.5F, 0) + view::Vec{0, 66});
            draw(canvas, seconds);
        });
        Column column(area.inset(18), 28);
        column.skip(108);
        ui.text(column.next(), card.title, plain(21, view::Align::centre, view::palette::accent));
        ui.paragraph(column.rest(), card.text, dim(15, view::Align::centre));
    }

    static void show_controls(Ui& ui, const view::Rect& area) {
        ui.panel(area);
        show_key_cluster(ui, area.corner() + view::Vec{70, 46}, input::Action::second_up);
        show_key_cluster(ui, area.corner() + view::Vec{170, 46}, input::Action::up);
        ui.text({area.x, area.y + 84, 240, 22}, "Steer", plain(15, view::Align::centre));
        ui.paragraph({area.x + 244, area.y + 20, 290, 0},
                     "A gamepad steers too, as does a swipe across the maze with a finger or the mouse. Two people can "
                     "share one keyboard.",
                     dim(15));
        constexpr std::array others{input::Action::pause, input::Action::chat, input::Action::mute,
                                    input::Action::fullscreen, input::Action::statistics};
        for (std::size_t index = 0; index < others.size(); ++index) {
            const view::Vec place = area.corner() + view::Vec{570, 28} +
                                    view::Vec::of(static_cast<int>(index / 3) * 130, static_cast<int>(index % 3) * 32);
            const float width = ui.keycap(place, ui.name_of(ui.shortcut(others[index])));
            ui.text({place.x + width + 8, place.y - 10, 140, 20}, std::string(input::info_of(others[index]).label),
                    dim());
        }
    }

    int topic_ = 0;
};

class Credits : public Screen {
public:
    using Screen::Screen;

    void show(Ui& ui) override {
        constexpr std::array<std::pair<const char*, const char*>, 4> sections{{
            {"Gobblenet " GOBBLENET_VERSION,
             "Free software under the MIT licence. Its art is drawn, and its sound and music are synthesised, by its "
             "own code."},
            {"Inspiration",
             "The maze-chase games of the arcades, and the people who took them apart to learn how they tick."},
            {"Libraries",
             "SFML, Boost, Protocol Buffers, libsodium, SQLite, FreeType, spdlog, CLI11, toml++, pugixml, utf8proc, "
             "libxcb, zlib, Zstandard and nlohmann-json."},
            {"Typefaces", "M PLUS 1 and Manrope, under the SIL Open Font License."},
        }};
        ui.page("Credits");
        heading(ui, "Credits");
        ui.panel(page_body);
        ui.picture([seconds = app_.animation_seconds() * 0.5F](view::Canvas& canvas) {
            const view::Canvas::Scope scope(canvas, page_body.at(0.5F, 0) + view::Vec{0, 50});
            using enum Role;
            draw_crowd<ghost, ghost, ghost, ghost, ghost, runner, runner, runner>(canvas, seconds);
        });
        Column column({180, page_body.y + 96, 600, 0}, 24, 2);
        for (const auto& [title, text] : sections) {
            ui.text(column.next(), title, plain(18, view::Align::centre, view::palette::accent));
            column.skip(ui.paragraph(column.rest(), text, dim(15, view::Align::centre)) + 14);
        }
        if (ui.hint({input::Key::escape, input::PadButton::back}, "Back") ||
            ui.pressed({input::Key::enter, input::PadButton::accept}))
            close();
    }
};

}  // namespace

std::unique_ptr<Screen> make_how_to_play(App& app) {
    return std::make_unique<HowToPlay>(app);
}

std::unique_ptr<Screen> make_credits(App& app) {
    return std::make_unique<Credits>(app);
}

}  // namespace gobblenet::screens
