#include "client/screens/dialogs.hpp"

#include "client/screens/app.hpp"
#include "client/view/characters.hpp"
#include "client/view/motion.hpp"
#include "common/wire/text.hpp"

namespace gobblenet {
namespace {

class Overlay : public Screen {
public:
    Overlay(App& app, std::function<bool(Ui&)> show) : Screen(app), show_(std::move(show)) {}

    void show(Ui& ui) override {
        if (!show_(ui)) close();
    }
    bool is_overlay() const override { return true; }

private:
    std::function<bool(Ui&)> show_;
};

}  // namespace

void heading(Ui& ui, std::string title, std::string note) {
    const float width = ui.surroundings().canvas.text_width(title, 28);
    const Rect line{page_body.x, 22, page_body.width, 40};
    ui.text(line, std::move(title), plain(28));
    ui.text(slice_of(line, width + 24, line.width - width - 24), std::move(note), dim(15, Align::right));
}

void icon(Ui& ui, Icon icon, Vec centre, float radius, Colour colour) {
    ui.picture([=](Canvas& canvas) { draw_icon(canvas, icon, centre, radius, colour); });
}

bool footer(Ui& ui, std::string back_label) {
    const bool back = ui.hint({Key::escape, PadButton::back}, std::move(back_label));
    ui.select_hint();
    return back;
}

void plaque(Ui& ui, const Rect& box, Tone tone) {
    ui.picture([box, tone](Canvas& canvas) {
        canvas.halo(box, 12, 14, palette::black.faded(0.5F));
        canvas.rounded_rect(box, 12, palette::panel.mixed(colour_of(tone), 0.1F));
        canvas.rounded_outline(box, 12, 1.5F, colour_of(tone));
    });
}

float banner(Ui& ui, float top, std::string_view text, Tone tone) {
    Canvas& ruler = ui.surroundings().canvas;
    const float width = std::min(ruler.text_width(text, 15) + 4, 620.F);
    const Rect lines{page_area.centre().x - width / 2, top + 8, width, ui.height_of(text, 15, width)};
    plaque(ui, {lines.x - 18, top, width + 36, lines.height + 16}, tone);
    return ui.paragraph(lines, text, plain(15, Align::centre)) + 16;
}

void lookout(Ui& ui, Vec centre, float seconds) {
    ui.picture([=](Canvas& canvas) {
        canvas.glow(centre, 80, palette::accent.faded(0.18F));
        draw_ghost(canvas, centre + Vec{0, 4 * swing(seconds / 3)}, 42,
                   {.colour = palette::accent,
                    .heading = swing(seconds / 4) < 0 ? Direction::left : Direction::right,
                    .seconds = seconds * 0.4F,
                    .personality = Personality::drifter});
    });
}

Column dialog(Ui& ui, std::string_view title, std::string_view text, int rows, float width) {
    constexpr float margin = 24;
    constexpr float row_height = 38;
    ui.page(title);
    const float text_height = text.empty() ? 0 : ui.height_of(text, 15, width - 2 * margin) + 12;
    const float height = 2 * margin + 36 + text_height + static_cast<float>(rows) * (row_height + 6);
    const Rect box = Rect::around(page_area.centre(), {width, height});
    ui.picture(
        [window = ui.surroundings().window](Canvas& canvas) { canvas.rect(window, palette::night.faded(0.7F)); });
    ui.panel(box, true);
    Column column(box.inset(margin), row_height);
    ui.text(column.next(30), std::string(title), plain(23));
    if (!text.empty()) ui.paragraph(column.rest(), text, dim(15));
    column.skip(text_height + 6);
    return column;
}

std::unique_ptr<Screen> make_overlay(App& app, std::function<bool(Ui&)> show) {
    return std::make_unique<Overlay>(app, std::move(show));
}

std::unique_ptr<Screen> make_message(App& app, std::string title, std::string text) {
    return make_overlay(app, [title = std::move(title), text = std::move(text)](Ui& ui) {
        Column rows = dialog(ui, title, text, 1, 540);
        return !ui.button(part_of(rows.next(), 2, 3), "OK", {Tone::primary}) && !ui.back();
    });
}

std::unique_ptr<Screen> make_question(App& app, std::string title, std::string text, std::string yes_label,
                                      std::function<void()> yes) {
    return make_overlay(app, [title = std::move(title), text = std::move(text), yes_label = std::move(yes_label),
                              yes = std::move(yes)](Ui& ui) {
        const Rect row = dialog(ui, title, text, 1).next();
        const bool cancelled = ui.button(part_of(row, 0, 2), "Cancel");
        const bool agreed = ui.button(part_of(row, 1, 2), yes_label, {Tone::danger});
        if (agreed) yes();
        return !cancelled && !agreed && !ui.back();
    });
}

bool NameField::show(App& app, Ui& ui, const Rect& area) {
    if (kept_ != app.name()) typed_ = app.name();
    const std::string before = typed_;
    const bool entered = ui.field(area, "Your name", typed_, {max_name_length, app.name()});
    if (typed_ != before) app.set_name(typed_);
    kept_ = app.name();
    return entered;
}

}  // namespace gobblenet
