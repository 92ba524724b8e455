#pragma once

#include <deque>
#include <optional>

#include "client/screens/stage.hpp"
#include "client/session/session.hpp"
#include "client/sync/frame.hpp"
#include "common/lobby/lobby.hpp"

namespace gobblenet::screens {

class Visit;

// A live match, for its players and its spectators.
class PlayPage {
public:
    // Just wide enough for a spectator's hints.
    static constexpr view::Rect portrait_area = view::Rect::around(page_area.centre(), {740, page_area.height});

    PlayPage(App& app, Visit& visit) : app_(app), visit_(visit) {}

    // Sends the joysticks, and only then takes the frame. `covered`: a menu is over the match.
    void update(session::Session& session, bool covered);
    void forget_match() {
        frame_.reset();
        covered_ = false;
    }

    const std::optional<sync::Frame>& frame() const { return frame_; }
    void draw(view::Canvas& canvas, const view::Rect& window) { stage_.draw(app_, canvas, *frame_, window); }
    void show(Ui& ui, session::Session& session);

private:
    bool is_running_solo() const;
    void log_news();
    void note_chat(const session::Session& session);
    void show_hints(Ui& ui, session::Session& session);
    void show_banners(Ui& ui, session::Session& session);
    void show_touch_buttons(Ui& ui, session::Session& session);
    void pause(session::Session& session);

    App& app_;
    Visit& visit_;
    Stage stage_;
    std::optional<sync::Frame> frame_;
    Tick first_tick_ = 0;  // In the present seat.
    bool covered_ = false;
    std::string logged_role_;
    std::int64_t chat_count_ = 0;
    std::deque<Time> chat_ends_;  // When each of the latest lines leaves the screen.
};

}  // namespace gobblenet::screens
