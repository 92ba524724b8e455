#include "client/screens/play_page.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/chat.hpp"
#include "client/screens/controls_card.hpp"
#include "client/screens/furniture.hpp"
#include "client/screens/log.hpp"
#include "client/screens/room_dialogs.hpp"
#include "client/screens/statistics.hpp"
#include "client/screens/visit.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/hud/hud.hpp"
#include "common/lobby/typed_text.hpp"

namespace gobblenet::screens {
namespace {

constexpr std::chrono::seconds chat_time_on_screen{9};
constexpr std::chrono::seconds streamed_hints_time_on_screen{4};
constexpr Tick held_first_ticks = 3;  // A delayed stream stands on its first snapshot until the delay has passed.
constexpr Tick controls_time_on_screen = 9 * ticks_per_second;

bool touch_button(Ui& ui, view::Vec centre, float radius, Icon which, bool lit = false) {
    ui.picture([=](view::Canvas& canvas) {
        canvas.circle(centre, radius, (lit ? view::palette::accent.darker(0.45F) : view::palette::panel).faded(0.85F));
        canvas.ring(centre, radius, 2, lit ? view::palette::accent : view::palette::dim_text.faded(0.7F));
        draw_icon(canvas, which, centre, radius * 0.42F, view::palette::text);
    });
    return ui.clicked(view::Rect::around(centre, {2 * radius, 2 * radius}));
}

std::string describe_pause(const Ui& ui, const RoomInfo& room, Time now) {
    if (room.resumes_at) return "Paused for " + seconds_until(*room.resumes_at, now) + " more";
    if (room.own.front().seat == no_seat) return "Paused";
    return "Paused. Press " + ui.name_of(ui.shortcut(input::Action::pause, input::PadButton::start)) + " to go on.";
}

}  // namespace

void PlayPage::update(session::Session& session, bool covered) {
    const std::size_t players = session.room()->own.size();
    app_.joysticks().set_two_players(players > 1);
    for (int player = 0; player < static_cast<int>(players); ++player) {
        session.steer(player, app_.joysticks().direction(player, app_.now()), app_.now());
    }
    const bool was_seated = frame_ && !frame_->own_seats.empty();
    note_chat(session);
    frame_ = session.match().frame(app_.now());
    if (!frame_) return;
    if (!was_seated) first_tick_ = frame_->state.tick;
    log_news();
    if (std::exchange(covered_, covered) != covered && is_running_solo()) session.set_paused(covered);
}

void PlayPage::show(Ui& ui, session::Session& session) {
    const bool seated = !frame_->own_seats.empty();
    ui.page(seated ? "Playing" : "Watching");
    const profile::TouchButtons touch = app_.settings().touch_buttons;
    const bool orchard = frame_->rules.settings.rule_set == RuleSet::orchard;
    const bool touch_buttons =
        seated && (touch == profile::TouchButtons::always || (touch == profile::TouchButtons::orchard && orchard));
    const view::Rect window = ui.surroundings().window;
    float chat_bottom = window.bottom() - 40;
    if (touch_buttons) {
        show_touch_buttons(ui, session);
        chat_bottom -= 70;
    } else if (seated && frame_->state.tick < first_tick_ + controls_time_on_screen) {
        show_controls_card(ui, {window.x + 100, window.bottom() - 98}, session.room()->own);
        chat_bottom -= 126;
    }
    if (ui.is_active()) {
        const float width = std::max(170.F, stage_.maze_area().x - window.x - 28);
        show_recent_chat(ui, {window.x + 18, chat_bottom - 110, width, 110}, session.chat(),
                         static_cast<int>(chat_ends_.size()));
    }
    if (app_.shows_statistics()) {
        show_statistics(ui, window.at(1, 1) - view::Vec{10, touch_buttons ? 196.F : 38.F}, session,
                        app_.frames_per_second());
    }
    show_banners(ui, session);
    if (!seated && app_.settings().streamer_mode && app_.time_untouched() > streamed_hints_time_on_screen)
        ui.hide_hints();
    show_hints(ui, session);
    if (seated && ui.clicked(stage_.maze_area())) app_.joysticks().begin_swipe();
    if (ui.event().kind == input::InputKind::focus_lost && is_running_solo()) open_match_menu(app_, visit_);
}

bool PlayPage::is_running_solo() const {
    return visit_.is(VisitPlan::Kind::solo) && !frame_->own_seats.empty() && frame_->state.phase != Phase::over;
}

void PlayPage::log_news() {
    std::string role = "a spectator";
    if (!frame_->own_seats.empty()) {
        role = frame_->state.actors[*frame_->own_seats.begin()].role == Role::runner ? "a runner" : "a ghost";
    }
    if (std::exchange(logged_role_, role) != role) log_info("You are " + role);
    for (const Event& event : frame_->events) {
        if (!view::is_catch(event)) continue;
        const Actor& caught = frame_->state.actors[event.seat];
        log_info(view::describe_event(*frame_, event) + ", who has " + std::to_string(caught.score) + " points");
    }
}

void PlayPage::note_chat(const session::Session& session) {
    const std::int64_t fresh = session.chat_count() - std::exchange(chat_count_, session.chat_count());
    const bool seen_in_lobby = !frame_;
    if (fresh > 0 && !seen_in_lobby) chat_ends_.insert(chat_ends_.end(), fresh, app_.now() + chat_time_on_screen);
    std::erase_if(chat_ends_, [&](Time ends) { return ends < app_.now(); });
}

void PlayPage::show_hints(Ui& ui, session::Session& session) {
    const RoomInfo& room = *session.room();
    const bool solo = visit_.is(VisitPlan::Kind::solo);
    if (ui.hint({input::Key::escape, input::PadButton::start}, "Menu")) open_match_menu(app_, visit_);
    if (!solo && ui.hint(ui.shortcut(input::Action::chat, input::PadButton::select), "Chat")) open_chat(app_, visit_);
    if (!frame_->own_seats.empty()) {
        if (ui.hint(ui.shortcut(input::Action::pause), room.paused ? "Resume" : "Pause")) pause(session);
        return;
    }
    stage_.show_controls(ui, *frame_);
    const int place = room.own.front().queue_place;
    const std::string label = place > 0 ? "Number " + std::to_string(place) + " in the queue" : "Ask for a seat";
    if (ui.hint(ui.shortcut(input::Action::take_seat, input::PadButton::accept), label, place > 0)) {
        toggle_queueing(session);
    }
}

void PlayPage::show_banners(Ui& ui, session::Session& session) {
    const RoomInfo& room = *session.room();
    const view::Rect window = ui.surroundings().window;
    show_vote(app_, ui, session, {window.right() - 10, window.bottom() - 19});
    if (!ui.is_active()) return;
    if (room.paused) {
        banner(ui, page_area.centre().y - 18, describe_pause(ui, room, app_.now()), Tone::primary);
    } else if (frame_->delay > 0 && frame_->state.tick < held_first_ticks) {
        banner(ui, page_area.centre().y + 20,
               "The match has begun. Spectators see it a little later, so that nobody can tip off a ghost.");
    } else if (const auto idle = std::ranges::find(room.own, true, &PersonInfo::idle); idle != room.own.end()) {
        banner(ui, window.y + 60,
               "The computer is playing for " + (room.own.size() > 1 ? idle->name : "you") +
                   ". Press any key to take over.");
    }
}

void PlayPage::show_touch_buttons(Ui& ui, session::Session& session) {
    const view::Rect window = ui.surroundings().window;
    const view::Vec hub{window.right() - 96, window.bottom() - 104};
    for (std::size_t way = 0; way < all_directions.size(); ++way) {
        const Direction direction = all_directions[way];
        const bool lit = app_.joysticks().direction(0, app_.now()) == direction;
        if (touch_button(ui, hub + view::vector_of(direction) * 56, 28, static_cast<Icon>(way), lit)) {
            app_.joysticks().latch(direction);
        }
    }
    if (touch_button(ui, {window.x + 44, window.bottom() - 72}, 26, Icon::pause)) pause(session);
    if (!touch_button(ui, {window.x + 110, window.bottom() - 72}, 26, Icon::stop)) return;
    if (visit_.is(VisitPlan::Kind::solo)) {
        session.stop_match();
    } else if (session.room()->is_owner()) {
        ask_to_stop(app_, visit_);
    } else {
        open_match_menu(app_, visit_);
    }
}

void PlayPage::pause(session::Session& session) {
    const bool paused = session.room()->paused;
    if (visit_.is(VisitPlan::Kind::solo) && !paused) {
        open_match_menu(app_, visit_);
    } else {
        session.set_paused(!paused);
    }
}

}  // namespace gobblenet::screens
