#include "client/screens/ui/painter.hpp"

#include <cmath>

#include "client/screens/ui/icons.hpp"

namespace gobblenet::screens {
namespace {

constexpr float corner_radius = 9;
constexpr view::Colour control_fill = view::Colour::rgb(0x20244A);

void paint_text(view::Canvas& canvas, const view::Rect& area, std::string_view line, const view::TextStyle& style) {
    canvas.text(line, area.at(static_cast<float>(style.align) / 2, 0.5F), style);
}

// Shrinks a little before it resorts to an ellipsis.
void paint_fitted(view::Canvas& canvas, const view::Rect& area, std::string_view line, view::TextStyle style) {
    if (canvas.text_width(line, style.size) > area.width) style.size -= 2;
    style.max_width = area.width;
    paint_text(canvas, area, line, style);
}

void paint_panel(view::Canvas& canvas, const Widget& panel) {
    const float opacity = panel.on ? 1 : 0.97F;
    if (panel.on) canvas.halo(panel.area, 14, 24, view::palette::black.faded(0.6F));
    canvas.rounded_rect(panel.area, 14,
                        {view::palette::panel.faded(opacity), view::palette::panel.darker(0.25F).faded(opacity)});
    canvas.rounded_outline(panel.area, 14, 1.2F, view::palette::panel_edge);
}

void paint_keycap(view::Canvas& canvas, const Widget& cap) {
    const bool lit = cap.tone == Tone::chosen;
    const view::Colour face = lit ? view::palette::good : view::palette::panel_edge.lighter(0.08F);
    canvas.rounded_rect(cap.area.shifted({0, 2}), 5, face.darker(0.5F));
    canvas.rounded_rect(cap.area, 5, face);
    paint_text(canvas, cap.area, cap.label,
               plain(keycap_size, view::Align::centre, lit ? view::palette::night : view::palette::text));
}

// What every control stands on. The focus shows by its outline and glow, not by colour alone.
void paint_plate(view::Canvas& canvas, const Widget& widget, float seconds) {
    const view::Colour colour = colour_of(widget.tone);
    const bool solid = widget.tone == Tone::primary && widget.focused;
    view::Colour fill = widget.tone == Tone::normal ? control_fill : control_fill.mixed(colour, 0.12F);
    if (widget.focused) {
        canvas.halo(widget.area, corner_radius, 12, colour.faded(0.36F + 0.1F * std::sin(seconds * 4)));
        fill = fill.mixed(colour, 0.2F);
    }
    if (solid) fill = colour;
    if (!widget.enabled) fill = control_fill.faded(0.45F);
    canvas.rounded_rect(widget.area, corner_radius, {fill.lighter(solid ? 0.2F : 0.03F), fill.darker(0.12F)});
    if (widget.focused) {
        canvas.rounded_outline(widget.area, corner_radius, 2, solid ? view::palette::white : colour);
    } else if (widget.tone == Tone::primary && widget.enabled) {
        canvas.rounded_outline(widget.area, corner_radius, 1, colour.faded(0.5F));
    }
}

void paint_button(view::Canvas& canvas, const Widget& button) {
    view::Colour ink = view::palette::text;
    if (button.tone == Tone::primary) ink = button.focused ? view::palette::night : view::palette::gold;
    if (!button.enabled) ink = view::palette::dim_text.faded(0.6F);
    paint_fitted(canvas, button.area.inset(6), button.label, plain(button.style.size, view::Align::centre, ink));
}

void paint_stepper(view::Canvas& canvas, const Widget& stepper) {
    const view::Rect area = stepper.value_area();
    paint_fitted(canvas, slice_of(area, 26, area.width - 52), stepper.value, plain(body_size, view::Align::centre));
    if (!stepper.enabled) return;
    const view::Colour arrows = stepper.focused ? view::palette::accent : view::palette::dim_text.faded(0.6F);
    draw_icon(canvas, Icon::left, area.at(0, 0.5F) + view::Vec{16, 0}, 6, arrows);
    draw_icon(canvas, Icon::right, area.at(1, 0.5F) - view::Vec{16, 0}, 6, arrows);
}

void paint_toggle(view::Canvas& canvas, const Widget& toggle) {
    const view::Canvas::Scope scope(canvas, toggle.area.at(1, 0.5F) - view::Vec{30, 0});
    if (!toggle.enabled) canvas.fade(0.55F);
    canvas.rounded_rect({-18, -9, 36, 18}, 9, toggle.on ? view::palette::good.darker(0.2F) : view::palette::night);
    canvas.circle({toggle.on ? 9.F : -9.F, 0}, 6.5F, toggle.on ? view::palette::white : view::palette::dim_text);
}

void paint_slider(view::Canvas& canvas, const Widget& slider) {
    const view::Rect track = slider.slider_track();
    canvas.rounded_rect(track, 3, view::palette::night);
    canvas.line(track.at(0, 0.5F), track.at(slider.amount, 0.5F), track.height, view::palette::accent);
    canvas.circle(track.at(slider.amount, 0.5F), 8, view::palette::white);
    paint_text(canvas, slider.area.inset(12), slider.value, plain(body_size, view::Align::right));
}

void paint_field(view::Canvas& canvas, const Widget& field, float seconds) {
    const view::Rect box = field.value_area().inset(3);
    canvas.rounded_rect(box, corner_radius - 2, view::palette::night.faded(0.85F));
    if (field.focused) draw_icon(canvas, Icon::keyboard, field.keyboard_button().centre(), 9, view::palette::dim_text);

    const view::Rect line = slice_of(box, 8, box.width - (field.focused ? 40.F : 14.F));
    if (field.value.empty())
        paint_fitted(canvas, line, field.placeholder,
                     plain(small_size, view::Align::left, view::palette::dim_text.faded(0.7F)));
    const view::Canvas::Scope scope(canvas);
    canvas.clip(line.inset(-1));
    if (field.focused) {
        canvas.translate({std::min(0.F, line.width - field.amount - 2), 0});
        const view::Rect typed{line.x, line.centre().y - 10, field.amount, 20};
        if (field.on) canvas.rect(typed, view::palette::accent.faded(0.35F));
        if (std::fmod(seconds, 1.F) < 0.6F) canvas.rect(slice_of(typed, field.amount, 1.5F), view::palette::accent);
    }
    paint_text(canvas, line, field.value, plain());
}

void paint_control(view::Canvas& canvas, const Widget& widget, float seconds) {
    paint_plate(canvas, widget, seconds);
    if (widget.kind > WidgetKind::row) {
        const float taken = widget.kind == WidgetKind::toggle ? 52 : widget.value_area().width;
        paint_fitted(canvas, slice_of(widget.area, 12, widget.area.width - taken - 12), widget.label,
                     plain(15, view::Align::left, widget.focused ? view::palette::text : view::palette::dim_text));
    }
    if (widget.kind == WidgetKind::button) paint_button(canvas, widget);
    if (widget.kind == WidgetKind::stepper) paint_stepper(canvas, widget);
    if (widget.kind == WidgetKind::toggle) paint_toggle(canvas, widget);
    if (widget.kind == WidgetKind::slider) paint_slider(canvas, widget);
    if (widget.kind == WidgetKind::field) paint_field(canvas, widget, seconds);
}

}  // namespace

void paint_widgets(view::Canvas& canvas, std::span<const Widget> widgets, float seconds) {
    for (const Widget& widget : widgets) {
        switch (widget.kind) {
            case WidgetKind::text:
                paint_text(canvas, widget.area, widget.label, widget.style);
                break;
            case WidgetKind::panel:
                paint_panel(canvas, widget);
                break;
            case WidgetKind::picture:
                widget.paint(canvas);
                break;
            case WidgetKind::keycap:
                paint_keycap(canvas, widget);
                break;
            case WidgetKind::scroll_bar:
                canvas.rounded_rect(widget.area, 2.5F, view::palette::dim_text.faded(0.6F));
                break;
            default:
                paint_control(canvas, widget, seconds);
        }
    }
}

}  // namespace gobblenet::screens
