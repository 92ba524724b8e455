#pragma once

#include <functional>
#include <initializer_list>
#include <string>

#include "client/screens/app.hpp"
#include "client/screens/launch.hpp"
#include "tests/support/temporary_folder.hpp"

namespace gobblenet::screens {

// Someone at the whole game, on real sockets and in real time, but with no window. What does not come about throws.
class Player {
public:
    explicit Player(const std::string& name, const Launch& wanted = {});

    // All in one frame.
    void send(std::initializer_list<input::InputEvent> events);

    void press(input::Key key);
    void click(view::Vec place);
    void click(std::string_view label);  // Waits for a control or a text that contains it.

    void until(const std::function<bool()>& condition, std::string_view what);
    void reach(std::string_view page);
    void see(std::string_view text);
    bool shows(std::string_view text) const { return find(text) != nullptr; }
    bool offers(std::string_view label) const { return shows(label) && find(label)->enabled; }

    profile::Profile& profile() { return profile_; }
    App& app() { return app_; }
    const Actor& actor(int player = 0) const;

private:
    const Widget* find(std::string_view text) const;

    TemporaryFolder folder_;
    profile::Profile profile_;
    App app_;
};

}  // namespace gobblenet::screens
