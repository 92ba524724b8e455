#include "client/screens/ui/painter.hpp"

#include <cmath>

#include "client/screens/ui/icons.hpp"

namespace gobblenet::screens {
namespace {

constexpr float corner_radius = 9;
constexpr Colour control_fill = Colour::rgb(0x20244A);

void paint_text(Canvas& canvas, const Rect& area, std::string_view line, const TextStyle& style) {
    canvas.text(line, area.at(static_cast<float>(style.align) / 2, 0.5F), style);
}

// Shrinks a little before it resorts to an ellipsis.
void paint_fitted(Canvas& canvas, const Rect& area, std::string_view line, TextStyle style) {
    if (canvas.text_width(line, style.size) > area.width) style.size -= 2;
    style.max_width = area.width;
    paint_text(canvas, area, line, style);
}

void paint_panel(Canvas& canvas, const Widget& panel) {
    const float opacity = panel.on ? 1 : 0.97F;
    if (panel.on) canvas.halo(panel.area, 14, 24, palette::black.faded(0.6F));
    canvas.rounded_rect(panel.area, 14, {palette::panel.faded(opacity), palette::panel.darker(0.25F).faded(opacity)});
    canvas.rounded_outline(panel.area, 14, 1.2F, palette::panel_edge);
}

void paint_keycap(Canvas& canvas, const Widget& cap) {
    const bool lit = cap.tone == Tone::chosen;
    const Colour face = lit ? palette::good : palette::panel_edge.lighter(0.08F);
    canvas.rounded_rect(cap.area.shifted({0, 2}), 5, face.darker(0.5F));
    canvas.rounded_rect(cap.area, 5, face);
    paint_text(canvas, cap.area, cap.label, plain(keycap_size, Align::centre, lit ? palette::night : palette::text));
}

// What every control stands on. The focus shows by its outline and glow, not by colour alone.
void paint_plate(Canvas& canvas, const Widget& widget, float seconds) {
    const Colour colour = colour_of(widget.tone);
    const bool solid = widget.tone == Tone::primary && widget.focused;
    Colour fill = widget.tone == Tone::normal ? control_fill : control_fill.mixed(colour, 0.12F);
    if (widget.focused) {
        canvas.halo(widget.area, corner_radius, 12, colour.faded(0.36F + 0.1F * std::sin(seconds * 4)));
        fill = fill.mixed(colour, 0.2F);
    }
    if (solid) fill = colour;
    if (!widget.enabled) fill = control_fill.mixed(palette::panel, 0.6F);
    canvas.rounded_rect(widget.area, corner_radius, {fill.lighter(solid ? 0.2F : 0.03F), fill.darker(0.12F)});
    if (widget.focused) {
        canvas.rounded_outline(widget.area, corner_radius, 2, solid ? palette::white : colour);
    } else if ((widget.tone == Tone::primary || widget.tone == Tone::chosen) && widget.enabled) {
        canvas.rounded_outline(widget.area, corner_radius, 1.2F, colour.faded(0.6F));
    }
}

void paint_button(Canvas& canvas, const Widget& button) {
    Colour ink = palette::text;
    if (button.tone == Tone::primary) ink = button.focused ? palette::night : palette::gold;
    if (!button.enabled) ink = palette::dim_text.faded(0.6F);
    paint_fitted(canvas, button.area.inset(6), button.label, plain(button.style.size, Align::centre, ink));
}

void paint_chip(Canvas& canvas, const Widget& chip) {
    const Rect face = chip.area.inset(2);
    const float radius = std::min(face.width, face.height) / 2;
    const bool lit = chip.tone != Tone::normal;
    const Colour edge = lit || chip.focused ? colour_of(chip.tone) : palette::panel_edge.lighter(0.15F);
    canvas.rounded_rect(face, radius, control_fill.mixed(edge, lit || chip.focused ? 0.3F : 0).faded(0.88F));
    canvas.rounded_outline(face, radius, 1.5F, edge);
    if (chip.icon) {
        draw_icon(canvas, *chip.icon, face.centre(), radius * 0.46F, palette::text);
    } else {
        paint_fitted(canvas, face.inset(4), chip.label, plain(small_size, Align::centre));
    }
}

void paint_stepper(Canvas& canvas, const Widget& stepper) {
    const Rect area = stepper.value_area();
    paint_fitted(canvas, slice_of(area, 26, area.width - 52), stepper.value, plain(body_size, Align::centre));
    if (!stepper.enabled) return;
    const Colour arrows = stepper.focused ? palette::accent : palette::dim_text.faded(0.6F);
    draw_icon(canvas, Icon::left, area.at(0, 0.5F) + Vec{16, 0}, 6, arrows);
    draw_icon(canvas, Icon::right, area.at(1, 0.5F) - Vec{16, 0}, 6, arrows);
}

void paint_toggle(Canvas& canvas, const Widget& toggle) {
    const Canvas::Scope scope(canvas, toggle.area.at(1, 0.5F) - Vec{30, 0});
    if (!toggle.enabled) canvas.fade(0.55F);
    canvas.rounded_rect({-18, -9, 36, 18}, 9, toggle.on ? palette::good.darker(0.2F) : palette::night);
    canvas.circle({toggle.on ? 9.F : -9.F, 0}, 6.5F, toggle.on ? palette::white : palette::dim_text);
}

void paint_slider(Canvas& canvas, const Widget& slider) {
    const Rect track = slider.slider_track();
    canvas.rounded_rect(track, 3, palette::night);
    canvas.line(track.at(0, 0.5F), track.at(slider.amount, 0.5F), track.height, palette::accent);
    canvas.circle(track.at(slider.amount, 0.5F), 8, palette::white);
    paint_text(canvas, slider.area.inset(12), slider.value, plain(body_size, Align::right));
}

void paint_field(Canvas& canvas, const Widget& field, float seconds) {
    const Rect box = field.value_area().inset(3);
    canvas.rounded_rect(box, corner_radius - 2, palette::night.faded(0.85F));
    if (field.focused) draw_icon(canvas, Icon::keyboard, field.keyboard_button().centre(), 9, palette::dim_text);

    const Rect line = slice_of(box, 8, box.width - (field.focused ? 40.F : 14.F));
    if (field.value.empty())
        paint_fitted(canvas, line, field.placeholder, plain(small_size, Align::left, palette::dim_text.faded(0.7F)));
    const Canvas::Scope scope(canvas);
    canvas.clip(line.inset(-1));
    if (field.focused) {
        canvas.translate({std::min(0.F, line.width - field.amount - 2), 0});
        const Rect typed{line.x, line.centre().y - 10, field.amount, 20};
        if (field.on) canvas.rect(typed, palette::accent.faded(0.35F));
        if (std::fmod(seconds, 1.F) < 0.6F) canvas.rect(slice_of(typed, field.amount, 1.5F), palette::accent);
    }
    paint_text(canvas, line, field.value, plain());
}

void paint_control(Canvas& canvas, const Widget& widget, float seconds) {
    paint_plate(canvas, widget, seconds);
    if (widget.kind > WidgetKind::row) {
        const float taken = widget.kind == WidgetKind::toggle ? 52 : widget.value_area().width;
        const Rect room = slice_of(widget.area, 12, widget.area.width - taken - 12);
        if (room.width > 0)
            paint_fitted(canvas, room, widget.label,
                         plain(15, Align::left, widget.focused ? palette::text : palette::dim_text));
    }
    if (widget.kind == WidgetKind::button) paint_button(canvas, widget);
    if (widget.kind == WidgetKind::stepper) paint_stepper(canvas, widget);
    if (widget.kind == WidgetKind::toggle) paint_toggle(canvas, widget);
    if (widget.kind == WidgetKind::slider) paint_slider(canvas, widget);
    if (widget.kind == WidgetKind::field) paint_field(canvas, widget, seconds);
}

}  // namespace

void paint_widgets(Canvas& canvas, std::span<const Widget> widgets, float seconds) {
    for (const Widget& widget : widgets) {
        const Canvas::Scope scope(canvas);
        if (widget.clip) canvas.clip(*widget.clip);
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
            case WidgetKind::chip:
                paint_chip(canvas, widget);
                break;
            case WidgetKind::scroll_bar:
                canvas.rounded_rect(widget.area, 2.5F, palette::dim_text.faded(0.6F));
                break;
            default:
                paint_control(canvas, widget, seconds);
        }
    }
}

}  // namespace gobblenet::screens
