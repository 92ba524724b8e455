#pragma once

#include <span>
#include <string>

#include "client/screens/ui/ui.hpp"
#include "client/sync/frame.hpp"

namespace gobblenet::screens {

using sync::Frame;

class App;

// One layer of the App's stack. The top one gets the events.
class Screen {
public:
    explicit Screen(App& app) : app_(app) {}
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    // Once a frame, after the events and before drawing, wherever it is in the stack.
    virtual void update() {}

    virtual void show(Ui& ui) = 0;

    // Fills the window behind the page. It runs outside `show`, so no lock is held while the match is drawn.
    virtual void draw_backdrop(Canvas& canvas, const Rect& window);

    // An overlay leaves the screen under it in view.
    virtual bool is_overlay() const { return false; }

    // The match that it shows, to be heard; null in menus.
    virtual const Frame* match() const { return nullptr; }

    // What a toast must not hide.
    virtual std::span<const Rect> own_characters() const { return {}; }

    // It is part of a stream even when it shows no match, so no toast may cover it.
    virtual bool is_clean_feed() const { return false; }

    // What the person should know before quitting, if anything.
    virtual std::string quit_warning() const { return {}; }

    // It goes at the end of this pass, with everything above it.
    void close() { closed_ = true; }
    bool is_closed() const { return closed_; }

    Focus& focus() { return focus_; }

protected:
    App& app_;

private:
    Focus focus_;
    bool closed_ = false;
};

}  // namespace gobblenet::screens
