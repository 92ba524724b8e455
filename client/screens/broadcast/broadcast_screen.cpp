#include "client/screens/broadcast/broadcast_screen.hpp"

#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/broadcast/intermission.hpp"
#include "client/screens/broadcast/room_finder.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/connection/connection_pages.hpp"
#include "client/screens/connection/host_alerts.hpp"
#include "client/screens/match/play_page.hpp"
#include "client/screens/room/room_dialogs.hpp"

namespace gobblenet::screens {
namespace {

GamePlan only_watching(GamePlan plan) {
    const JoinRequest asked = plan.join.value_or(JoinRequest());
    const std::string room = plan.own_server ? "" : asked.room;
    // Tried on strangers' rooms, a password would use up the guesses of everyone at this address.
    plan.join = {.room = room,
                 .password = room.empty() ? "" : asked.password,
                 .wish = Wish::spectator,
                 .options = std::nullopt,
                 .tv = plan.view == View::tv};
    return plan;
}

class BroadcastScreen final : public Screen {
public:
    BroadcastScreen(App& app, GamePlan plan) : Screen(app), client_(app, only_watching(std::move(plan))) {
        app_.broadcast.clean = is_clean_feed();
        play_.start_directing();
    }

    void update() override {
        if (client_.leaving) close();
        // Its question has an address.
        alerts_.update((match() != nullptr || is_clean_feed()) && app_.is_on_top(*this));
        finder_.reconnect_if_due();
        const auto session = client_.session();
        const bool needed_answer = finder_.needs_answer();
        finder_.follow(*session, !app_.is_on_top(*this));
        if (finder_.needs_answer() && !needed_answer) ending_.begin(*session);
        follow_match(*session);
        if (finder_.has_ended()) return;
        client_.remember(*session);
        if (!is_playing_ && intermission_.is_due(*session)) play_.stop_replay();
        if (is_playing_) play_.update(*session, false);
        // A question that nobody has answered must not cover the match.
        if (match() && !showed_match_) app_.close_above(*this);
        showed_match_ = match() != nullptr;
    }

    void show(Ui& ui) override {
        if (finder_.needs_answer()) {
            const Answer answer = ending_.show(ui);
            if (answer == Answer::give_up) close();
            if (answer == Answer::try_again) finder_.reconnect();
            return;
        }
        ui.hide_hints();
        const auto session = client_.session();
        follow_match(*session);  // The network thread may have moved the session on since `update`.
        if (match()) {
            play_.show_unattended(ui, *session);
            if (!session->status().text.empty()) banner(ui, ui.safe().y + 10, "Reconnecting…", Tone::danger);
        } else if (play_.is_replaying()) {
            ui.page("Winning moment");
            intermission_.restart();
        } else {
            intermission_.show(ui, *session, finder_.trouble());
        }
        if (ui.back() || ui.pressed({.button = PadButton::start})) ask_to_leave(app_, client_);
    }

    void draw_backdrop(Canvas& canvas, const Rect& window) override {
        if (match() || play_.is_replaying()) {
            play_.draw(canvas, window);
        } else {
            Screen::draw_backdrop(canvas, window);
            canvas.rect(window, palette::night.faded(0.5F));  // Words go right across it.
        }
    }

    const Frame* match() const override { return play_.frame() && !play_.awaits_delay() ? &*play_.frame() : nullptr; }
    bool is_clean_feed() const override { return view_ == View::clean; }
    std::string quit_warning() const override { return std::string(client_.kind().leave_warning); }

private:
    void follow_match(const Session& session) {
        const bool is_playing = !finder_.has_ended() && session.room() && session.room()->phase == RoomPhase::playing;
        if (std::exchange(is_playing_, is_playing) == is_playing) return;
        play_.forget_match();
        intermission_.restart();
        const auto& results = session.results();
        if (!is_playing && results) play_.replay_ending(*results);
    }

    GameClient client_;
    View view_ = client_.plan().view;
    RoomFinder finder_{app_, client_};
    PlayPage play_{app_, client_};
    Intermission intermission_{app_, client_};
    EndingPage ending_{client_};
    HostAlerts alerts_{app_, client_};
    bool is_playing_ = false;
    bool showed_match_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_broadcast_screen(App& app, GamePlan plan) {
    return std::make_unique<BroadcastScreen>(app, std::move(plan));
}

}  // namespace gobblenet::screens
