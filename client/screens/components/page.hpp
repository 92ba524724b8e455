// The frame that full pages share: a heading, a way back, and panels that scroll when the window is too small.
#pragma once

#include <functional>
#include <string>

#include "client/screens/ui/ui.hpp"

namespace gobblenet::screens {

// The safe area less the page's margins, and less the bottom line if that shows keys.
Rect page_area(const Ui& ui);

// Returns the rest of the page. The note goes on the right or, where there is no room, under the title.
Rect heading(Ui& ui, std::string title, std::string note = {});

// A title over a smaller line, clear of a touch screen's back button.
void two_line_heading(Ui& ui, Rect line, std::string title, std::string subtitle);

// Shows the usual hints, or a back button at the top. True if the player asks to go back.
bool footer(Ui& ui, std::string back_label = "Back", bool has_controls = true);

struct RowSpacing {
    float height = 40;  // More on a touch screen, if a finger needs it.
    float gap = 6;
    float margin = 16;
};
using RowFiller = std::function<void(Column&)>;

void scrolling_rows(Ui& ui, const Rect& area, const std::string& id, const RowSpacing& spacing, const RowFiller& fill);
void scrolling_panel(Ui& ui, const Rect& area, const std::string& id, const RowSpacing& spacing, const RowFiller& fill);

// Side by side or, in a narrow window, as one.
void two_panels(Ui& ui, const Rect& area, const RowSpacing& spacing, const RowFiller& first, const RowFiller& second);

// A paragraph as a row of its own height.
void paragraph_row(Ui& ui, Column& rows, std::string_view text, const TextStyle& style = dim());

// Buttons side by side, of which one is chosen. The focus chooses too.
void tabs(Ui& ui, const Rect& area, std::span<const std::string> labels, int& chosen);

}  // namespace gobblenet::screens
