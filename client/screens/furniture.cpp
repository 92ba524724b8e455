#include "client/screens/furniture.hpp"

#include "client/screens/app.hpp"
#include "client/view/art/characters.hpp"
#include "client/view/canvas/motion.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {

void heading(Ui& ui, std::string title, std::string note, std::string subtitle) {
    const float width = ui.surroundings().canvas.text_width(title, 28);
    const view::Rect line{page_body.x, subtitle.empty() ? 22.F : 8.F, page_body.width, 40};
    ui.text({line.x, line.bottom() - 3, line.width, 20}, std::move(subtitle), dim(13));
    ui.text(line, std::move(title), plain(28));
    ui.text(slice_of(line, width + 24, line.width - width - 24), std::move(note), dim(15, view::Align::right));
}

void icon(Ui& ui, Icon icon, view::Vec centre, float radius, view::Colour colour) {
    ui.picture([=](view::Canvas& canvas) { draw_icon(canvas, icon, centre, radius, colour); });
}

bool footer(Ui& ui, std::string back_label) {
    const bool back = ui.hint({input::Key::escape, input::PadButton::back}, std::move(back_label));
    ui.select_hint();
    return back;
}

void plaque(Ui& ui, const view::Rect& box, Tone tone) {
    ui.picture([box, tone](view::Canvas& canvas) {
        canvas.halo(box, 12, 14, view::palette::black.faded(0.5F));
        canvas.rounded_rect(box, 12, view::palette::panel.mixed(colour_of(tone), 0.1F));
        canvas.rounded_outline(box, 12, 1.5F, colour_of(tone));
    });
}

float banner(Ui& ui, float top, std::string_view text, Tone tone) {
    view::Canvas& ruler = ui.surroundings().canvas;
    const view::Rect window = ui.surroundings().window;
    const float width = std::min({ruler.text_width(text, 15) + 4, 620.F, window.width - 48});
    const view::Rect lines{window.centre().x - width / 2, top + 8, width, ui.height_of(text, 15, width)};
    plaque(ui, {lines.x - 18, top, width + 36, lines.height + 16}, tone);
    return ui.paragraph(lines, text, plain(15, view::Align::centre)) + 16;
}

void lookout(Ui& ui, view::Vec centre, float seconds) {
    ui.picture([=](view::Canvas& canvas) {
        canvas.glow(centre, 80, view::palette::accent.faded(0.18F));
        view::draw_ghost(canvas, centre + view::Vec{0, 4 * view::swing(seconds / 3)}, 42,
                         {.colour = view::palette::accent,
                          .heading = view::swing(seconds / 4) < 0 ? Direction::left : Direction::right,
                          .seconds = seconds * 0.4F,
                          .personality = Personality::drifter});
    });
}

bool NameField::show(App& app, Ui& ui, const view::Rect& area) {
    if (kept_ != app.name()) typed_ = app.name();
    const std::string before = typed_;
    const bool entered = ui.field(area, "Your name", typed_, {max_name_length, app.name()});
    if (typed_ != before) app.set_name(typed_);
    kept_ = app.name();
    return entered;
}

}  // namespace gobblenet::screens
