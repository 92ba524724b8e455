// The pieces that pages share.
#pragma once

#include <string>
#include <string_view>

#include "client/screens/ui/icons.hpp"
#include "client/screens/ui/ui.hpp"

namespace gobblenet::screens {

class App;

// Where a full page's content goes, between its heading and the hints.
inline constexpr view::Rect page_body{32, 76, 896, 426};

void heading(Ui& ui, std::string title, std::string note = {}, std::string subtitle = {});
void icon(Ui& ui, Icon icon, view::Vec centre, float radius, view::Colour colour);

// Shows the usual hints. True if the player asks to go back.
bool footer(Ui& ui, std::string back_label = "Back");

void plaque(Ui& ui, const view::Rect& box, Tone tone);

// A plaque of text in the middle of the window's width. Returns its height.
float banner(Ui& ui, float top, std::string_view text, Tone tone = Tone::normal);

// A ghost who looks this way and that, for a list with nothing in it.
void lookout(Ui& ui, view::Vec centre, float seconds);

// The player's name, kept as it is typed. True when Enter is pressed in it.
class NameField {
public:
    bool show(App& app, Ui& ui, const view::Rect& area);

private:
    std::string typed_;
    std::string kept_;
};

}  // namespace gobblenet::screens
