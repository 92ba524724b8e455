#include "client/view/hud/journey.hpp"

#include <array>

#include "client/view/art/characters.hpp"
#include "client/view/art/palette.hpp"
#include "client/view/art/theme_style.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/hud/hud.hpp"

namespace gobblenet::view {

std::string_view land_name(int level) {
    // Fire, wood and water take turns, as in theme_of.
    constexpr std::array<std::string_view, 12> names{
        "Ember Hills",     "Mossy Woods", "Pebble Bay",   "Cinder Pass", "Tangle Forest", "Coral Deep",
        "The Great Forge", "Owl Hollow",  "Drowned City", "Dragon Peak", "The Old Oak",   "Midnight Trench"};
    return names[static_cast<std::size_t>(level - 1) % names.size()];
}

void draw_journey(Canvas& canvas, const Rect& area, float reached, int colour) {
    constexpr int stops = 7;
    static const Rules adventure = make_rules({.rule_set = RuleSet::adventure});
    const int first = std::max(1, static_cast<int>(reached) - stops / 2);
    const float radius = area.height * 0.2F;
    const auto place = [&](float level) {
        const float along = (level - static_cast<float>(first) + 0.5F) / stops;
        return area.at(along, 0.6F + 0.1F * swing(level / 2 + 0.25F));
    };
    draw_panel(canvas, area);
    for (int level = first; level < first + stops; ++level) {
        const auto here = static_cast<float>(level);
        for (int step = 1; step < 6 && level + 1 < first + stops; ++step) {
            const float between = here + static_cast<float>(step) / 6;
            canvas.circle(place(between), 0.13F * radius, between <= reached ? palette::gold : palette::panel_edge);
        }
        const Colour land = style_of(theme_of(adventure, level)).upper_rim;
        canvas.circle(place(here), radius, here <= reached ? land : land.mixed(palette::night, 0.72F));
        canvas.text(std::to_string(level), place(here),
                    {.size = 1.15F * radius,
                     .colour = here <= reached ? palette::night : palette::dim_text,
                     .align = Align::centre});
    }
    draw_portrait(canvas, Role::runner, colour, place(reached) - Vec{0, 1.75F * radius}, 1.15F * radius, reached);
}

}  // namespace gobblenet::view
