#pragma once

#include <emscripten/val.h>

#include "client/screens/app.hpp"

namespace gobblenet::browser {

// What a player sees, for tests, which cannot read a canvas: the widgets, and in a match the actors.
emscripten::val description_of(const screens::App& app);

}  // namespace gobblenet::browser
