#pragma once

#include <string>

#include "client/screens/app.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {

// The player's name, kept as it is typed.
class NameField {
public:
    // True when Enter is pressed in it.
    bool show(App& app, Ui& ui, const Rect& area) {
        if (kept_ != app.name()) typed_ = app.name();
        const std::string before = typed_;
        const bool entered = ui.field(area, "Your name", typed_, {max_name_length, app.name()});
        if (typed_ != before) app.set_name(typed_);
        kept_ = app.name();
        return entered;
    }

private:
    std::string typed_;
    std::string kept_;
};

}  // namespace gobblenet::screens
