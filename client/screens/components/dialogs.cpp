#include "client/screens/components/dialogs.hpp"

#include <utility>

namespace gobblenet::screens {
namespace {

float dialog_margin(const Ui& ui) {
    return ui.is_narrow() || ui.is_short() ? 16 : 24;
}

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

Column dialog(Ui& ui, std::string_view title, std::string_view text, int rows, float width) {
    const Rect room = ui.safe().inset(8);
    const float margins = 2 * dialog_margin(ui);
    width = std::min(width, room.width);
    const float text_height = text.empty() ? 0 : ui.height_of(text, 15, width - margins) + 12;
    const float height = 36 + text_height + static_cast<float>(rows) * (ui.target(38) + 6);
    const Rect inner =
        dialog_box(ui, title, Rect::around(room.centre(), {width, std::min(height + margins, room.height)}));
    Column column(ui.scroll_rest(inner, "dialog", height), ui.target(38));
    const bool fits = ui.context().canvas.text_width(title, 23) <= inner.width;
    ui.text(column.next(30), std::string(title), plain(fits ? 23 : 19));
    if (!text.empty()) ui.paragraph(column.rest(), text, dim(15));
    column.skip(text_height + 6);
    return column;
}

Rect dialog_box(Ui& ui, std::string_view page, const Rect& box) {
    ui.page(page);
    ui.picture([window = ui.context().window](Canvas& canvas) { canvas.rect(window, palette::night.faded(0.7F)); });
    ui.panel(box, true);
    return box.inset(dialog_margin(ui));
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

}  // namespace gobblenet::screens
