#include "client/screens/components/decorations.hpp"

#include "client/view/art/characters.hpp"
#include "client/view/canvas/motion.hpp"

namespace gobblenet::screens {

void icon(Ui& ui, Icon icon, Vec centre, float radius, Colour colour) {
    ui.picture([=](Canvas& canvas) { draw_icon(canvas, icon, centre, radius, colour); });
}

void banner_box(Ui& ui, const Rect& box, Tone tone) {
    ui.picture([box, tone](Canvas& canvas) {
        canvas.halo(box, 12, 14, palette::black.faded(0.5F));
        canvas.rounded_rect(box, 12, palette::panel.mixed(colour_of(tone), 0.1F));
        canvas.rounded_outline(box, 12, 1.5F, colour_of(tone));
    });
}

float banner(Ui& ui, float top, std::string_view text, Tone tone) {
    Canvas& ruler = ui.context().canvas;
    const Rect window = ui.safe();
    const float width = std::min({ruler.text_width(text, 15) + 4, 620.F, window.width - 56});
    const Rect lines{window.centre().x - width / 2, top + 8, width, ui.height_of(text, 15, width)};
    banner_box(ui, {lines.x - 18, top, width + 36, lines.height + 16}, tone);
    return ui.paragraph(lines, text, plain(15, Align::centre)) + 16;
}

void waiting_ghost(Ui& ui, Vec centre, float seconds) {
    ui.picture([=](Canvas& canvas) {
        canvas.glow(centre, 80, palette::accent.faded(0.18F));
        view::draw_ghost(canvas, centre + Vec{0, 4 * view::swing(seconds / 3)}, 42,
                         {.colour = palette::accent,
                          .heading = view::swing(seconds / 4) < 0 ? Direction::left : Direction::right,
                          .seconds = seconds * 0.4F,
                          .personality = Personality::drifter});
    });
}

void empty_list(Ui& ui, const Rect& area, std::string_view text, float seconds) {
    const Rect room = at_most(area.inset(16), 600);
    const float size = ui.is_touch() ? 16 : 18;
    const float top = room.centre().y - (ui.height_of(text, size, room.width) + 104) / 2;
    waiting_ghost(ui, {room.centre().x, top + 44}, seconds);
    ui.paragraph({room.x, top + 104, room.width, 0}, text, dim(size, Align::centre));
}

}  // namespace gobblenet::screens
