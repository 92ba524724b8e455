#include "client/screens/components/page.hpp"

#include <utility>

namespace gobblenet::screens {
namespace {

bool is_cramped(const Ui& ui) {
    return ui.is_narrow() || ui.is_short();
}

}  // namespace

Rect page_area(const Ui& ui) {
    constexpr float widest = 1'100;
    const float side = is_cramped(ui) ? 10 : 32;
    const float top = is_cramped(ui) ? 6 : 8;
    const Rect& safe = ui.safe();
    return at_most(
        {safe.x + side, safe.y + top, safe.width - 2 * side, safe.height - top - (ui.is_touch() ? top + 2 : 38)},
        widest);
}

Rect heading(Ui& ui, std::string title, std::string note) {
    Rect page = page_area(ui);
    if (ui.is_touch() || is_cramped(ui)) {
        two_line_heading(ui, cut_top(page, touch_target, 6), std::move(title), std::move(note));
        return page;
    }
    cut_top(page, 14, 0);
    Rect line = cut_top(page, 40, 14);
    const float width = std::min(line.width, ui.context().canvas.text_width(title, 28) + 1);
    ui.text(cut_left(line, width, 24), std::move(title), plain(28));
    ui.text(line, std::move(note), dim(15, Align::right));
    return page;
}

void two_line_heading(Ui& ui, Rect line, std::string title, std::string subtitle) {
    if (ui.is_touch()) cut_left(line, touch_target);
    if (!subtitle.empty()) ui.text(cut_bottom(line, 18, 0), std::move(subtitle), dim(13));
    ui.text(line, std::move(title), plain(line.height > 30 ? 24 : 19));
}

bool footer(Ui& ui, std::string back_label, bool has_controls) {
    if (ui.is_touch()) {
        const Rect page = page_area(ui);
        return ui.chip({page.x, page.y, touch_target, touch_target}, std::move(back_label), Icon::back) || ui.back();
    }
    const bool back = ui.hint({Key::escape, PadButton::back}, std::move(back_label));
    if (has_controls) ui.select_hint();
    return back;
}

void scrolling_rows(Ui& ui, const Rect& area, const std::string& id, const RowSpacing& spacing, const RowFiller& fill) {
    Column rows(ui.begin_scroll(area, id), ui.target(spacing.height), spacing.gap);
    fill(rows);
    ui.end_scroll(rows.rest().y - spacing.gap);
}

void scrolling_panel(Ui& ui, const Rect& area, const std::string& id, const RowSpacing& spacing,
                     const RowFiller& fill) {
    ui.panel(area);
    scrolling_rows(ui, area.inset(is_cramped(ui) ? 10 : spacing.margin), id, spacing, fill);
}

void two_panels(Ui& ui, const Rect& area, const RowSpacing& spacing, const RowFiller& first, const RowFiller& second) {
    if (ui.is_narrow()) {
        scrolling_panel(ui, area, "both", spacing, [&](Column& rows) {
            first(rows);
            rows.skip(10);
            second(rows);
        });
        return;
    }
    const float gap = ui.is_short() ? 8 : 16;
    scrolling_panel(ui, part_of(area, 0, 2, gap), "first", spacing, first);
    scrolling_panel(ui, part_of(area, 1, 2, gap), "second", spacing, second);
}

void paragraph_row(Ui& ui, Column& rows, std::string_view text, const TextStyle& style) {
    if (!text.empty()) ui.paragraph(rows.next(ui.height_of(text, style.size, rows.rest().width)), text, style);
}

void tabs(Ui& ui, const Rect& area, std::span<const std::string> labels, int& chosen) {
    const int count = static_cast<int>(labels.size());
    for (int index = 0; index < count; ++index) {
        const ButtonStyle style{index == chosen ? Tone::chosen : Tone::normal, true, 15,
                                "tab " + std::to_string(index)};
        ui.button(part_of(area, index, count, 6), labels[index], style);
        if (ui.is_last_focused()) chosen = index;
        if (index == chosen) ui.prefer_last();
    }
}

}  // namespace gobblenet::screens
