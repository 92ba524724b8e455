#include "client/screens/dialogs.hpp"

#include <utility>

namespace gobblenet::screens {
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

Column dialog(Ui& ui, std::string_view title, std::string_view text, int rows, float width) {
    constexpr float margin = 24;
    constexpr float row_height = 38;
    ui.page(title);
    const float text_height = text.empty() ? 0 : ui.height_of(text, 15, width - 2 * margin) + 12;
    const float height = 2 * margin + 36 + text_height + static_cast<float>(rows) * (row_height + 6);
    const view::Rect box = view::Rect::around(ui.surroundings().window.centre(), {width, height});
    ui.picture([window = ui.surroundings().window](view::Canvas& canvas) {
        canvas.rect(window, view::palette::night.faded(0.7F));
    });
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
        const view::Rect row = dialog(ui, title, text, 1).next();
        const bool cancelled = ui.button(part_of(row, 0, 2), "Cancel");
        const bool agreed = ui.button(part_of(row, 1, 2), yes_label, {Tone::danger});
        if (agreed) yes();
        return !cancelled && !agreed && !ui.back();
    });
}

}  // namespace gobblenet::screens
