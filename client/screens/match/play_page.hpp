#pragma once

#include <deque>
#include <optional>
#include <utility>

#include "client/playback/lookahead.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/screens/match/match_display.hpp"
#include "client/sync/frame.hpp"
#include "common/lobby/lobby.hpp"

namespace gobblenet::screens {

// Empty if none of these people has been idle for so long that the computer has taken over.
std::string describe_stand_ins(const std::vector<PersonInfo>& own, bool by_touch);

// A live match, for its players and its spectators.
class PlayPage {
public:
    PlayPage(App& app, GameClient& client) : app_(app), client_(client) {}

    // Sends the joysticks, and only then takes the frame. `covered`: a menu is over the match.
    void update(Session& session, bool covered);
    void forget_match() {
        last_frame_ = std::exchange(frame_, std::nullopt);
        stop_replay();
        lookahead_ = {};
        display_.set_notice({});
        covered_ = false;
    }

    const std::optional<Frame>& frame() const { return frame_; }
    bool awaits_delay() const;  // A delayed stream stands on its first snapshot until the delay has passed.
    void draw(Canvas& canvas, const Rect& window);
    std::span<const Rect> own_characters() const { return display_.own_characters(); }
    void show(Ui& ui, Session& session);
    // For a screen that nobody is at: the director has the camera, and a spectator's keys work but are not shown.
    void start_directing() { display_.chosen().camera = view::CameraMode::director; }
    void show_unattended(Ui& ui, Session& session);

    // The last seconds of the match that has just been forgotten, slowed, if it was won. `draw` shows them.
    void replay_ending(const Results& results);
    bool is_replaying() { return is_replaying_ && display_.view().is_rewound(); }
    void stop_replay() {
        is_replaying_ = false;
        display_.view().go_live();
    }

private:
    bool pauses_when_covered() const;
    void rumble(const std::vector<PersonInfo>& people);
    void log_news();
    void note_chat(const Session& session);
    void show_hints(Ui& ui, Session& session);
    void show_steering_help(Ui& ui, Rect& free, const Session& session);
    void show_thumb(Ui& ui);
    void show_banners(Ui& ui, Session& session);
    void show_touch_buttons(Ui& ui, const Rect& free, Session& session);
    void pause(Session& session);

    App& app_;
    GameClient& client_;
    MatchDisplay display_;
    playback::Lookahead lookahead_;
    std::optional<Frame> frame_;
    std::optional<Frame> last_frame_;
    bool is_replaying_ = false;
    Rect room_;            // For the maze and the HUD.
    Tick first_tick_ = 0;  // In the present seat.
    bool covered_ = false;
    std::string logged_role_;
    std::int64_t chat_count_ = 0;
    std::deque<Time> chat_ends_;  // When each of the latest lines leaves the screen.
};

}  // namespace gobblenet::screens
