// Boxes that open over a page.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "client/screens/screen.hpp"

namespace gobblenet::screens {

// Dims what is beneath and draws a box with a title, some text and space for rows of controls, which it returns.
// They scroll if the window is too low for them.
Column dialog(Ui& ui, std::string_view title, std::string_view text, int rows, float width = 440);

// The same with nothing in it. Returns what its margins leave.
Rect dialog_box(Ui& ui, std::string_view page, const Rect& box);

// An overlay that is one function. It closes when that returns false.
std::unique_ptr<Screen> make_overlay(App& app, std::function<bool(Ui&)> show);

std::unique_ptr<Screen> make_message(App& app, std::string title, std::string text);

// The focus starts on Cancel.
std::unique_ptr<Screen> make_question(App& app, std::string title, std::string text, std::string yes_label,
                                      std::function<void()> yes);

}  // namespace gobblenet::screens
