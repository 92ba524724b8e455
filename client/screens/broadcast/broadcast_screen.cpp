#include "client/screens/broadcast/broadcast_screen.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/broadcast/intermission.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/dialogs.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/connection/connection_pages.hpp"
#include "client/screens/connection/host_alerts.hpp"
#include "client/screens/match/play_page.hpp"
#include "client/screens/room/room_dialogs.hpp"

namespace gobblenet::screens {
namespace {

constexpr std::chrono::seconds time_between_tries{3};
constexpr std::chrono::seconds time_between_tries_when_banned{60};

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

class BroadcastScreen : public Screen {
public:
    BroadcastScreen(App& app, GamePlan plan)
        : Screen(app), client_(app, only_watching(std::move(plan))), request_(*client_.plan().join) {
        app_.broadcast.clean = is_clean();
        play_.start_directing();
    }

    ~BroadcastScreen() override {
        app_.broadcast.clean = false;
        app_.keep_bookmark({.server_password = app_.home_server.password});
    }

    void update() override {
        if (client_.leaving) close();
        alerts_.update((match() != nullptr || is_clean()) && app_.is_on_top(*this));  // Its question has an address.
        if (has_ended_ && !needs_answer_ && app_.now() >= next_try_) reconnect();
        const auto session = client_.session();
        follow_status(*session);
        follow_match(*session);
        if (has_ended_) return;
        client_.remember(*session);
        for (const Notice& notice : session->take_notices()) hear(*session, notice);
        if (session->status().stage == session::SessionStatus::Stage::online) find_players(*session);
        if (!is_playing_ && intermission_.is_due(*session)) play_.stop_replay();
        if (is_playing_) play_.update(*session, false);
        // A question that nobody has answered must not cover the match.
        if (match() && !showed_match_) app_.close_above(*this);
        showed_match_ = match() != nullptr;
    }

    void show(Ui& ui) override {
        if (has_ended_ && needs_answer_) {
            const Answer answer = ending_.show(ui);
            if (answer == Answer::give_up) close();
            if (answer == Answer::try_again) reconnect();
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
            intermission_.show(ui, *session, trouble_);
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
    bool is_clean_feed() const override { return is_clean(); }
    std::string quit_warning() const override { return std::string(client_.kind().leave_warning); }

private:
    bool is_clean() const { return !request_.tv; }

    void reconnect() {
        client_.plan().join = request_;
        client_.connect();
        has_ended_ = false;
        next_try_ = app_.now() + time_between_tries;
    }

    // It waits for a person only over a password or who gets it, or where coming back would throw out its twin.
    void follow_status(const Session& session) {
        using enum Goodbye::Reason;
        using Stage = session::SessionStatus::Stage;
        const session::SessionStatus& status = session.status();
        if (session.room() && status.stage == Stage::online) trouble_.clear();
        if (status.stage != Stage::ended || std::exchange(has_ended_, true)) return;
        if (std::exchange(trouble_, status.text) != status.text) app_.log_error(status.text);
        needs_answer_ = status.reason == wrong_password || status.reason == key_changed || status.reason == replaced;
        if (needs_answer_) ending_.begin(session);
        next_try_ = app_.now() + (status.reason == banned ? time_between_tries_when_banned : time_between_tries);
    }

    void follow_match(const Session& session) {
        const bool is_playing = !has_ended_ && session.room() && session.room()->phase == RoomPhase::playing;
        if (std::exchange(is_playing_, is_playing) == is_playing) return;
        play_.forget_match();
        intermission_.restart();
        const auto& results = session.results();
        if (!is_playing && results) play_.replay_ending(*results);
    }

    void hear(Session& session, const Notice& notice) {
        using enum NoticeKind;
        if (notice.kind == info || notice.kind == denied || notice.kind == no_such_room) return;
        next_try_ = app_.now() + time_between_tries;
        if (notice.kind == wrong_password && !request_.password.empty() && given_password().empty()) {
            client_.join(session, request_);
            return;
        }
        if (std::exchange(trouble_, notice.text) != notice.text) app_.log_error(notice.text);
        // Without a room's name, it may be anyone's private room that has refused.
        if (notice.kind == wrong_password && !request_.room.empty() && app_.is_on_top(*this))
            open_refusal(app_, client_, session, notice);
    }

    std::string given_password() { return client_.plan().join ? client_.plan().join->password : ""; }

    // Unless it was sent to one room, it leaves an empty one for wherever people are.
    void find_players(Session& session) {
        if (session.room() && !given_password().empty()) request_.password = given_password();
        if (app_.now() < next_try_ || session.is_joining() || !app_.is_on_top(*this)) return;
        next_try_ = app_.now() + time_between_tries;
        if (!session.room()) {
            // The room may have opened again without a password, and would then refuse one.
            JoinRequest without_password = request_;
            without_password.password.clear();
            client_.join(session, without_password);
        } else if (request_.room.empty() && !has_people(*session.room())) {
            if (session.room_list()) move_to_busiest(session, session.room_list()->rooms);
            session.list_rooms();
        }
    }

    void move_to_busiest(Session& session, const std::vector<RoomSummary>& rooms) {
        const auto busiest =
            std::ranges::find_if(rooms, [](const RoomSummary& room) { return room.players > 0 && !room.has_password; });
        if (busiest == rooms.end() || busiest->name == session.room()->name) return;
        JoinRequest request = request_;
        request.room = busiest->name;
        request.policy = JoinPolicy::join_only;
        session.join(request);
    }

    GameClient client_;
    JoinRequest request_;
    PlayPage play_{app_, client_};
    Intermission intermission_{app_, client_};
    EndingPage ending_{client_};
    HostAlerts alerts_{app_, client_};
    std::string trouble_;  // Why it is in no room.
    Time next_try_;
    bool has_ended_ = false;
    bool needs_answer_ = false;
    bool is_playing_ = false;
    bool showed_match_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_broadcast_screen(App& app, GamePlan plan) {
    return std::make_unique<BroadcastScreen>(app, std::move(plan));
}

}  // namespace gobblenet::screens
