// How to play, and the credits.
#include "client/screens/app.hpp"
#include "client/screens/components/controls_card.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/view/art/characters.hpp"
#include "client/view/art/scenery.hpp"

namespace gobblenet::screens {
namespace {

constexpr Colour hunter_colour = Colour::rgb(0xFF6B6B);

// Each is drawn around the origin, within about 90 by 45 units.
using Illustration = void (*)(Canvas& canvas, float seconds);

void draw_eating(Canvas& canvas, float seconds) {
    for (const float x : {0.F, 28.F}) canvas.circle({x, 3}, 4, palette::gold.lighter(0.6F));
    view::draw_fruit(canvas, 0, {64, 0}, 17);
    view::draw_portrait(canvas, Role::runner, 0, {-46, 0}, 28, seconds);
}

void draw_chase(Canvas& canvas, float seconds) {
    view::draw_ghost(canvas, {-42, 0}, 28, {.colour = hunter_colour, .seconds = seconds});
    view::draw_portrait(canvas, Role::runner, 0, {42, 0}, 28, seconds);
}

void draw_revenge(Canvas& canvas, float seconds) {
    view::draw_energizer(canvas, {-92, 0}, 10, palette::gold.lighter(0.6F), seconds);
    view::draw_runner(canvas, {-26, 0}, 26,
                      {.colour = view::player_colour(0), .expression = view::Expression::powered, .seconds = seconds});
    view::draw_ghost(canvas, {62, 0}, 26,
                     {.colour = hunter_colour, .expression = view::Expression::frightened, .seconds = seconds});
}

template <Role... Roles>
void draw_crowd(Canvas& canvas, float seconds) {
    int colour = sizeof...(Roles);
    float x = -25 * static_cast<float>(colour + 1);
    (view::draw_portrait(canvas, Roles, --colour, {x += 50, 0}, 21, seconds), ...);
}

template <Theme Land>
void draw_land(Canvas& canvas, float seconds) {
    constexpr Rect view{-88, -46, 176, 92};
    view::draw_scenery(canvas, Land, view, seconds);
    canvas.rounded_outline(view, 4, 3, palette::panel_edge);
    view::draw_portrait(canvas, Role::runner, 0, {-26, 6}, 22, seconds);
    if (Land == Theme::fire) view::draw_portal(canvas, {34, 6}, 22, seconds);
    if (Land == Theme::orchard) view::draw_orange(canvas, {34, 6}, 16);
    if (Land == Theme::neon || Land == Theme::retro) view::draw_fruit(canvas, Land == Theme::neon ? 0 : 2, {34, 6}, 16);
}

struct Card {
    std::string title;
    std::string text;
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
            return {{title_of(Mode::classic), mode_blurb({.mode = Mode::classic}), draw_crowd<runner, runner>},
                    {title_of(Mode::tag), mode_blurb({.mode = Mode::tag}), draw_crowd<ghost, ghost, ghost, runner>},
                    {title_of(Mode::royale), mode_blurb({.mode = Mode::royale}),
                     draw_crowd<runner, runner, runner, runner>}};
        case 2:
            return {{title_of(RuleSet::arcade), rule_set_blurb(RuleSet::arcade), draw_land<Theme::neon>},
                    {title_of(RuleSet::retro), rule_set_blurb(RuleSet::retro), draw_land<Theme::retro>},
                    {title_of(RuleSet::adventure), rule_set_blurb(RuleSet::adventure), draw_land<Theme::fire>},
                    {title_of(RuleSet::orchard), rule_set_blurb(RuleSet::orchard), draw_land<Theme::orchard>}};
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
        ui.page("How to play");
        Rect body = heading(ui, "How to play");
        const std::array<std::string, 4> topics{"Basics", "Modes", "Rule sets",
                                                ui.is_narrow() ? "Ghosts" : "Being a ghost"};
        const float width = std::min(560.F, body.width - 220);
        const Rect beside{body.right() - width, ui.is_touch() ? page_area(ui).y : body.y - 52, width, ui.target(36)};
        tabs(ui, ui.is_narrow() ? cut_top(body, ui.target(36)) : beside, topics, topic_);
        scrolling_rows(ui, body, "topic " + std::to_string(topic_), {.gap = ui.is_touch() ? 8.F : 12.F},
                       [&](Column& rows) {
                           show_cards(ui, rows, cards_about(topic_));
                           ui.is_touch() || ui.is_narrow() ? show_touch_controls(ui, rows.next(76))
                                                           : show_controls(ui, rows.next(122));
                       });
        if (footer(ui, "Back", false)) close();
    }

private:
    void show_cards(Ui& ui, Column& rows, const std::vector<Card>& cards) const {
        const int count = static_cast<int>(cards.size());
        if (ui.is_narrow() || ui.is_short()) {
            const int across = ui.is_narrow() ? 1 : 2;
            const float words = part_of(rows.rest(), 0, across).width - 132;
            float height = 0;
            for (const Card& card : cards) height = std::max(height, ui.height_of(card.text, 13, words) + 46);
            Rect row;
            for (int index = 0; index < count; ++index) {
                if (index % across == 0) row = rows.next(height);
                show_low_card(ui, part_of(row, index % across, across), cards[index]);
            }
            return;
        }
        const Rect row = rows.next(292);
        for (int index = 0; index < count; ++index) show_tall_card(ui, part_of(row, index, count, 12), cards[index]);
    }

    void illustrate(Ui& ui, const Card& card, Vec centre, float scale) const {
        ui.picture([=, draw = card.illustration, seconds = app_.animation_seconds() * 0.5F](Canvas& canvas) {
            const Canvas::Scope scope(canvas, centre, scale);
            draw(canvas, seconds);
        });
    }

    void show_tall_card(Ui& ui, const Rect& area, const Card& card) const {
        ui.panel(area);
        illustrate(ui, card, area.at(0.5F, 0) + Vec{0, 66}, 1);
        Column column(area.inset(18), 28);
        column.skip(108);
        ui.text(column.next(), card.title, plain(21, Align::centre, palette::accent));
        ui.paragraph(column.rest(), card.text, dim(15, Align::centre));
    }

    void show_low_card(Ui& ui, const Rect& area, const Card& card) const {
        ui.panel(area);
        Rect words = area.inset(10);
        illustrate(ui, card, cut_left(words, 102, 10).centre(), 0.5F);
        ui.text(cut_top(words, 22, 2), card.title, plain(17, Align::left, palette::accent));
        ui.paragraph(words, card.text, dim(13));
    }

    void show_touch_controls(Ui& ui, const Rect& area) const {
        ui.panel(area);
        Rect words = area.inset(10);
        show_swiping_finger(ui, cut_left(words, 102, 10).centre(), app_.animation_seconds());
        const std::string_view text = "Swipe anywhere to steer. Keep your thumb down and slide it for each turn.";
        cut_top(words, (words.height - ui.height_of(text, 13, words.width)) / 2, 0);
        ui.paragraph(words, text, plain(13));
    }

    static void show_controls(Ui& ui, const Rect& area) {
        ui.panel(area);
        show_key_cluster(ui, area.corner() + Vec{70, 46}, Action::second_up);
        show_key_cluster(ui, area.corner() + Vec{170, 46}, Action::up);
        ui.text({area.x, area.y + 84, 240, 22}, "Steer", plain(15, Align::centre));
        ui.paragraph(
            {area.x + 244, area.y + 20, 290, 0},
            "A gamepad steers too, as does a swipe with a finger or the mouse. Four people can share one computer.",
            dim(15));
        constexpr std::array others{Action::pause, Action::chat, Action::mute, Action::fullscreen, Action::statistics};
        for (std::size_t index = 0; index < others.size(); ++index) {
            const Vec place = area.corner() + Vec{570, 28} +
                              Vec::of(static_cast<int>(index / 3) * 130, static_cast<int>(index % 3) * 32);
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
             "SFML, SDL, Boost, Protocol Buffers, libsodium, SQLite, FreeType, HarfBuzz, spdlog, CLI11, toml++, "
             "pugixml, utf8proc, libxcb, QR Code generator, zlib, Zstandard and nlohmann-json. Their licences come "
             "with the programs. In a browser they are at /licences.txt."},
            {"Typefaces", "M PLUS 1 and Manrope, under the SIL Open Font License."},
        }};
        ui.page("Credits");
        scrolling_panel(ui, heading(ui, "Credits"), "credits", {24, 2}, [&](Column& all) {
            ui.picture([row = all.next(78), seconds = app_.animation_seconds() * 0.5F](Canvas& canvas) {
                const Canvas::Scope scope(canvas, row.at(0.5F, 0.44F), std::min(1.F, row.width / 410));
                using enum Role;
                draw_crowd<ghost, ghost, ghost, ghost, ghost, runner, runner, runner>(canvas, seconds);
            });
            for (const auto& [title, text] : sections) {
                ui.text(all.next(24), title, plain(18, Align::centre, palette::accent));
                all.skip(ui.paragraph(at_most(all.rest(), 600), text, dim(15, Align::centre)) + 10);
            }
        });
        if (footer(ui, "Back", false) || ui.pressed({Key::enter, PadButton::accept})) close();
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
