// Shows whichever page the session's state calls for, from connecting to the results.
#include <memory>
#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/broadcast/broadcast_screen.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/dialogs.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/connection/connection_pages.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/screens/connection/host_alerts.hpp"
#include "client/screens/connection/rooms_page.hpp"
#include "client/screens/cup/cup_page.hpp"
#include "client/screens/match/play_page.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/screens/room/lobby_page.hpp"
#include "client/screens/room/results_page.hpp"
#include "client/screens/room/results_panels.hpp"
#include "client/screens/room/room_dialogs.hpp"
#include "client/view/art/scenery.hpp"

namespace gobblenet::screens {
namespace {

// Shorter waits get no page of their own, which would only flash.
constexpr std::chrono::milliseconds unnoticed_wait{400};

enum class AfterMatch : std::uint8_t { winning_moment, results, cup, lobby };

enum class Place : std::uint8_t { waiting, ended, rooms, lobby, match, results };

// Results are for those who come from the match, or into the middle of a cup.
Place place_after(Place before, const Session& session) {
    if (session.status().stage == session::SessionStatus::Stage::ended) return Place::ended;
    if (const auto& room = session.room()) {
        if (room->phase == RoomPhase::playing) return Place::match;
        return session.results() && (before >= Place::match || !session.cup().offers.empty()) ? Place::results
                                                                                              : Place::lobby;
    }
    return session.status().stage == session::SessionStatus::Stage::online && !session.is_joining() ? Place::rooms
                                                                                                    : Place::waiting;
}

class GameScreen : public Screen {
public:
    GameScreen(App& app, GamePlan plan) : Screen(app), client_(app, std::move(plan)) {}

    void update() override {
        alerts_.update(place_ == Place::match && app_.is_on_top(*this));
        const auto session = client_.session();
        follow_status(*session);
        follow_place(*session);
        client_.remember(*session);
        for (const Notice& notice : session->take_notices()) tell(*session, notice);
        if (app_.saw_activity()) session->wake(app_.now());
        if (place_ == Place::rooms) rooms_.update(*session);
        if (place_ == Place::match) play_.update(*session, !app_.is_on_top(*this));
        if (!session->room()) return;
        // Not for every letter of a name.
        if (app_.is_on_top(*this) && (place_ == Place::match || !lobby_.is_naming())) client_.introduce(*session);
        hear_room(*session);
    }

    void show(Ui& ui) override {
        if (place_ == Place::ended) {
            show_ending(ui);
            return;
        }
        const auto session = client_.session();
        follow_place(*session);  // The network thread may have moved the session on since `update`.
        if (!show_page(ui, *session)) {
            ui.page("Connecting");
            if (app_.now() < place_since_ + unnoticed_wait) return;
            if (!show_waiting(ui, client_.redacted(session->status().text), app_.animation_seconds())) leave(*session);
            return;
        }
        const std::string& trouble = session->status().text;
        if (!trouble.empty()) banner(ui, ui.safe().y + 10, client_.redacted(trouble), Tone::danger);
    }

    void draw_backdrop(Canvas& canvas, const Rect& window) override {
        if (match() || play_.is_replaying()) {
            play_.draw(canvas, window);
        } else if (place_ == Place::results && was_in_orchard_) {
            view::draw_scenery(canvas, Theme::orchard, window, app_.animation_seconds());
            canvas.rect(window, palette::night.faded(0.6F));  // The words on it are light.
        } else {
            Screen::draw_backdrop(canvas, window);
        }
    }

    const Frame* match() const override { return play_.frame() ? &*play_.frame() : nullptr; }

    std::span<const Rect> own_characters() const override {
        return match() ? play_.own_characters() : Screen::own_characters();
    }

    std::string quit_warning() const override {
        return place_ == Place::ended ? "" : std::string(client_.kind().leave_warning);
    }

private:
    // False if there is nothing to show yet.
    bool show_page(Ui& ui, Session& session) {
        if (place_ == Place::rooms && session.room_list()) {
            if (rooms_.show(ui, session)) close();
        } else if (place_ == Place::match && play_.frame()) {
            play_.show(ui, session);
        } else if (place_ == Place::results && after_match_ != AfterMatch::lobby) {
            show_after_match(ui, session);
        } else if (place_ == Place::results || (place_ == Place::lobby && !client_.kind().starts_at_once)) {
            ui.page("Lobby");
            if (!lobby_.show(ui, session, place_ == Place::results ? "Results" : "Leave")) return true;
            place_ == Place::results ? turn_to(has_cup_page(session.cup()) ? AfterMatch::cup : AfterMatch::results)
                                     : ask_to_leave(app_, client_);
        } else {
            return false;
        }
        return true;
    }

    void show_after_match(Ui& ui, Session& session) {
        if (after_match_ == AfterMatch::winning_moment && !play_.is_replaying()) turn_to(AfterMatch::results);
        if (after_match_ == AfterMatch::cup && !has_cup_page(session.cup())) turn_to(AfterMatch::results);
        if (after_match_ == AfterMatch::results && app_.now() >= cup_due_ && app_.is_on_top(*this) &&
            has_cup_page(session.cup())) {
            turn_to(AfterMatch::cup);
        }
        if (after_match_ == AfterMatch::winning_moment) {
            ui.page("Winning moment");
            const float left = ui.is_narrow() ? ui.safe().right() - 130 : ui.safe().x + 10;  // Off the standings.
            const Rect corner{left, ui.safe().bottom() - touch_target - 10, 120, touch_target};
            if (ui.button(corner, "Skip") || ui.back()) turn_to(AfterMatch::results);
        } else if (after_match_ == AfterMatch::cup) {
            const CupPage::Exit exit = cup_.show(ui, session);
            if (exit != CupPage::Exit::none)
                turn_to(exit == CupPage::Exit::to_lobby ? AfterMatch::lobby : AfterMatch::results);
        } else if (const ResultsPage::Exit exit = results_.show(ui, session); exit != ResultsPage::Exit::none) {
            client_.kind().starts_at_once
                ? change_solo_game()
                : turn_to(exit == ResultsPage::Exit::to_cup ? AfterMatch::cup : AfterMatch::lobby);
        }
    }

    void turn_to(AfterMatch page) {
        const bool is_first_look = page == AfterMatch::results && after_match_ == AfterMatch::winning_moment;
        cup_due_ = is_first_look ? app_.now() + results_time : Time::max();
        after_match_ = page;
        play_.stop_replay();
        if (page == AfterMatch::cup) cup_.begin();
    }

    void begin_results(const Session& session, bool saw_match) {
        const Results& results = *session.results();
        app_.log_info(verdict_of(results));
        was_in_orchard_ = results.board.rule_set == RuleSet::orchard;
        after_match_ = AfterMatch::winning_moment;
        if (!saw_match) turn_to(AfterMatch::cup);
        if (saw_match) play_.replay_ending(results);
    }

    // A solo game has no lobby to go back to.
    void change_solo_game() {
        app_.close_to_title();
        app_.open(make_solo_setup(app_));
    }

    void show_ending(Ui& ui) {
        const Answer answer = ending_.show(ui);
        if (answer == Answer::give_up) close();
        if (answer != Answer::try_again) return;
        client_.connect();
        place_ = Place::waiting;
    }

    void leave(Session& session) {
        if (client_.kind().has_room_list && session.room() && session.status().text.empty()) {
            client_.plan().join.reset();
            session.leave_room();
        } else {
            close();
        }
    }

    void tell(Session& session, const Notice& notice) {
        if (notice.kind == NoticeKind::info || notice.kind == NoticeKind::denied) {
            app_.toast(notice.text, notice.kind == NoticeKind::denied ? Tone::danger : Tone::normal);
        } else if (!client_.kind().has_room_list) {
            session.fail(notice.text, app_.now());
        } else {
            note_failure(notice.text);
            rooms_.stop_here_from_now_on();
            open_refusal(app_, client_, session, notice);
        }
    }

    void note_failure(const std::string& text) {
        app_.log_error(text);
        app_.play(MenuSound::error);
        app_.failed |= client_.plan().from_command_line;
    }

    void follow_status(const Session& session) {
        const session::SessionStatus& status = session.status();
        const bool troubled =
            status.stage != session::SessionStatus::Stage::ended && session.room() && !status.text.empty();
        if (std::exchange(troubled_, troubled) == troubled || status.stage == session::SessionStatus::Stage::ended)
            return;
        troubled ? app_.log_error(status.text) : app_.log_info("The connection is back");
    }

    void follow_place(Session& session) {
        if (std::exchange(client_.leaving, false)) leave(session);
        const Place place = place_after(place_, session);
        const Place before = std::exchange(place_, place);
        if (before == place) return;
        place_since_ = app_.now();
        app_.close_above(*this);
        play_.forget_match();
        if (place_ == Place::ended) {
            note_failure(session.status().text);
            ending_.begin(session);
        }
        if (place_ == Place::results) begin_results(session, before == Place::match);
        if (place_ == Place::results) client_.goal.finish(app_, *session.results());
        if (place_ == Place::match) app_.joysticks().release_all();
        if (place_ == Place::ended || !session.room()) return;

        app_.failed = false;
        rooms_.stop_here_from_now_on();
        auto& join = client_.plan().join;  // Another try comes back to this room.
        if (!join) join.emplace().wish = client_.plan().wish;
        join->room = session.room()->name;
        join->policy = JoinPolicy::join_or_open;
        if (place_ == Place::lobby && client_.kind().starts_at_once) session.start_match();
    }

    void hear_room(const Session& session) {
        const auto people = std::ssize(session.room()->players) + session.room()->watcher_count;
        const auto before = std::exchange(people_, people);
        const bool spoke =
            std::exchange(chat_count_, session.chat_count()) < session.chat_count() && !session.chat().empty();
        if (spoke && session.chat().back().channel != Channel::event) {
            app_.play(MenuSound::chat);
        } else if (place_ != Place::match && people != before) {
            app_.play(people > before ? MenuSound::player_joined : MenuSound::player_left);
        }
    }

    GameClient client_;
    Place place_ = Place::waiting;
    Time place_since_ = app_.now();
    RoomsPage rooms_{app_, client_};
    LobbyPage lobby_{app_, client_};
    PlayPage play_{app_, client_};
    ResultsPage results_{app_, client_};
    EndingPage ending_{client_};
    HostAlerts alerts_{app_, client_};
    CupPage cup_{app_, client_};
    AfterMatch after_match_ = AfterMatch::results;
    Time cup_due_ = Time::max();
    bool was_in_orchard_ = false;
    bool troubled_ = false;
    std::int64_t people_ = 0;
    std::int64_t chat_count_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_game_screen(App& app, GamePlan plan) {
    const bool from_command_line = plan.from_command_line;
    try {
        if (plan.view != View::play) return make_broadcast_screen(app, std::move(plan));
        return std::make_unique<GameScreen>(app, std::move(plan));
    } catch (const std::runtime_error& error) {
        app.log_error(error.what());
        app.failed |= from_command_line;
        return make_message(app, "The game could not start", error.what());
    }
}

}  // namespace gobblenet::screens
