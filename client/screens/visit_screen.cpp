// Shows whichever page the session's state calls for, from connecting to the results.
#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/connection_pages.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/furniture.hpp"
#include "client/screens/lobby_page.hpp"
#include "client/screens/log.hpp"
#include "client/screens/play_page.hpp"
#include "client/screens/results_page.hpp"
#include "client/screens/room_dialogs.hpp"
#include "client/screens/rooms_page.hpp"
#include "client/screens/visit.hpp"
#include "server/host/embedded_server.hpp"

namespace gobblenet::screens {
namespace {

// Shorter waits get no page of their own, which would only flash.
constexpr std::chrono::milliseconds unnoticed_wait{400};

enum class Place : std::uint8_t { waiting, ended, rooms, lobby, match, results };

// Results are for those who come from the match.
Place place_after(Place before, const session::Session& session) {
    if (session.status().stage == session::SessionStatus::Stage::ended) return Place::ended;
    if (const auto& room = session.room()) {
        if (room->phase == RoomPhase::playing) return Place::match;
        return session.results() && before >= Place::match ? Place::results : Place::lobby;
    }
    return session.status().stage == session::SessionStatus::Stage::online && !session.is_joining() ? Place::rooms
                                                                                                    : Place::waiting;
}

class VisitScreen : public Screen {
public:
    VisitScreen(App& app, VisitPlan plan) : Screen(app), visit_(app, std::move(plan)) {}

    void update() override {
        if (visit_.server()) {
            for (std::string& problem : visit_.server()->take_problems()) app_.toast(std::move(problem), Tone::danger);
        }
        const auto session = visit_.session();
        follow_status(*session);
        follow_place(*session);
        for (const Notice& notice : session->take_notices()) tell(*session, notice);
        if (app_.saw_activity()) session->wake(app_.now());
        if (place_ == Place::rooms) rooms_.update(*session);
        if (place_ == Place::match) play_.update(*session, !app_.is_on_top(*this));
        if (!session->room()) return;
        if (app_.is_on_top(*this)) visit_.introduce(*session);
        hear_room(*session);
    }

    void show(Ui& ui) override {
        if (place_ == Place::ended) {
            show_ending(ui);
            return;
        }
        const auto session = visit_.session();
        follow_place(*session);  // The network thread may have moved the session on since `update`.
        if (!show_page(ui, *session)) {
            ui.page("Connecting");
            if (app_.now() < place_since_ + unnoticed_wait) return;
            if (!show_waiting(ui, visit_.discreet(session->status().text), app_.animation_seconds())) leave(*session);
            return;
        }
        const std::string& trouble = session->status().text;
        if (!trouble.empty()) banner(ui, ui.surroundings().window.y + 10, visit_.discreet(trouble), Tone::danger);
    }

    void draw_backdrop(view::Canvas& canvas, const view::Rect& window) override {
        match() ? play_.draw(canvas, window) : Screen::draw_backdrop(canvas, window);
    }

    view::Rect portrait_area() const override { return match() ? PlayPage::portrait_area : page_area; }

    const sync::Frame* match() const override { return play_.frame() ? &*play_.frame() : nullptr; }

    std::string quit_warning() const override {
        return visit_.is(VisitPlan::Kind::host) && place_ != Place::ended ? std::string(hosting_warning) : "";
    }

private:
    // False if there is nothing to show yet.
    bool show_page(Ui& ui, session::Session& session) {
        if (place_ == Place::rooms && session.room_list()) {
            if (rooms_.show(ui, session)) close();
        } else if (place_ == Place::match && play_.frame()) {
            play_.show(ui, session);
        } else if (place_ == Place::results && !past_results_) {
            past_results_ = results_.show(ui, session);
        } else if (place_ == Place::results || (place_ == Place::lobby && !visit_.is(VisitPlan::Kind::solo))) {
            ui.page("Lobby");
            if (!lobby_.show(ui, session, past_results_ ? "Results" : "Leave")) return true;
            if (!std::exchange(past_results_, false)) ask_to_leave(app_, visit_);
        } else {
            return false;
        }
        return true;
    }

    void show_ending(Ui& ui) {
        const Answer answer = ending_.show(ui);
        if (answer == Answer::give_up) close();
        if (answer != Answer::try_again) return;
        visit_.connect();
        place_ = Place::waiting;
    }

    void leave(session::Session& session) {
        if (visit_.is(VisitPlan::Kind::remote) && session.room() && session.status().text.empty()) {
            visit_.plan().join.reset();
            session.leave_room();
        } else {
            close();
        }
    }

    void tell(session::Session& session, const Notice& notice) {
        if (notice.kind == NoticeKind::info || notice.kind == NoticeKind::denied) {
            app_.toast(notice.text, notice.kind == NoticeKind::denied ? Tone::danger : Tone::normal);
        } else if (visit_.server()) {
            session.fail(notice.text, app_.now());  // Our own server has no other room to go to.
        } else {
            note_failure(notice.text);
            rooms_.stop_here_from_now_on();
            open_refusal(app_, visit_, notice);
        }
    }

    void note_failure(const std::string& text) {
        log_error(text);
        app_.play(audio::MenuSound::error);
        app_.failed |= visit_.plan().from_command_line;
    }

    void follow_status(const session::Session& session) {
        const session::SessionStatus& status = session.status();
        if (status.stage == session::SessionStatus::Stage::online && session.server_key())
            visit_.trust(*session.server_key());
        const bool troubled =
            status.stage != session::SessionStatus::Stage::ended && session.room() && !status.text.empty();
        if (std::exchange(troubled_, troubled) == troubled || status.stage == session::SessionStatus::Stage::ended)
            return;
        troubled ? log_error(status.text) : log_info("The connection is back");
    }

    void follow_place(session::Session& session) {
        if (std::exchange(visit_.leaving, false)) leave(session);
        const Place place = place_after(place_, session);
        if (std::exchange(place_, place) == place) return;
        place_since_ = app_.now();
        app_.close_above(*this);
        play_.forget_match();
        past_results_ = false;
        if (place_ == Place::ended) {
            note_failure(session.status().text);
            ending_.begin(session);
        }
        if (place_ == Place::results) log_info(verdict_of(*session.results()));
        if (place_ == Place::match) app_.joysticks().release_all();
        if (place_ == Place::ended || !session.room()) return;

        app_.failed = false;
        rooms_.stop_here_from_now_on();
        if (auto& join = visit_.plan().join) {  // Another try comes back to this room.
            join->room = session.room()->name;
            join->policy = JoinPolicy::join_or_open;
        }
        if (place_ == Place::lobby && visit_.is(VisitPlan::Kind::solo)) session.start_match();
    }

    void hear_room(const session::Session& session) {
        const auto people = std::ssize(session.room()->players) + session.room()->watcher_count;
        const auto before = std::exchange(people_, people);
        const bool spoke =
            std::exchange(chat_count_, session.chat_count()) < session.chat_count() && !session.chat().empty();
        if (spoke && session.chat().back().channel != Channel::event) {
            app_.play(audio::MenuSound::chat);
        } else if (place_ != Place::match && people != before) {
            app_.play(people > before ? audio::MenuSound::player_joined : audio::MenuSound::player_left);
        }
    }

    Visit visit_;
    Place place_ = Place::waiting;
    Time place_since_ = app_.now();
    RoomsPage rooms_{app_, visit_};
    LobbyPage lobby_{app_, visit_};
    PlayPage play_{app_, visit_};
    ResultsPage results_{app_, visit_};
    EndingPage ending_{visit_};
    bool past_results_ = false;
    bool troubled_ = false;
    std::int64_t people_ = 0;
    std::int64_t chat_count_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_visit(App& app, VisitPlan plan) {
    const bool from_command_line = plan.from_command_line;
    try {
        return std::make_unique<VisitScreen>(app, std::move(plan));
    } catch (const std::runtime_error& error) {
        log_error(error.what());
        app.failed |= from_command_line;
        return make_message(app, "The game could not start", error.what());
    }
}

}  // namespace gobblenet::screens
