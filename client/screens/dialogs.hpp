// Dialogs, and the furniture that pages share.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "client/screens/screen.hpp"
#include "client/screens/ui/icons.hpp"

namespace gobblenet {

// Where a full page's content goes, between its heading and the hints.
inline constexpr Rect page_body{32, 76, 896, 426};

void heading(Ui& ui, std::string title, std::string note = {});
void icon(Ui& ui, Icon icon, Vec centre, float radius, Colour colour);

// Shows the usual hints. True if the player asks to go back.
bool footer(Ui& ui, std::string back_label = "Back");

void plaque(Ui& ui, const Rect& box, Tone tone);

// A plaque of text in the middle of the window's width. Returns its height.
float banner(Ui& ui, float top, std::string_view text, Tone tone = Tone::normal);

// A ghost who looks this way and that, for a list with nothing in it.
void lookout(Ui& ui, Vec centre, float seconds);

// Dims what is beneath and draws a box with a title, some text and space for rows of controls, which it returns.
Column dialog(Ui& ui, std::string_view title, std::string_view text, int rows, float width = 440);

// An overlay that is one function. It closes when that returns false.
std::unique_ptr<Screen> make_overlay(App& app, std::function<bool(Ui&)> show);

std::unique_ptr<Screen> make_message(App& app, std::string title, std::string text);

// The focus starts on Cancel.
std::unique_ptr<Screen> make_question(App& app, std::string title, std::string text, std::string yes_label,
                                      std::function<void()> yes);

// The player's name, kept as it is typed. True when Enter is pressed in it.
class NameField {
public:
    bool show(App& app, Ui& ui, const Rect& area);

private:
    std::string typed_;
    std::string kept_;
};

}  // namespace gobblenet
