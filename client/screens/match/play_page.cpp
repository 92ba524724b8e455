#include "client/screens/match/play_page.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/components/controls_card.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/dialogs.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/screens/match/statistics.hpp"
#include "client/screens/room/chat.hpp"
#include "client/screens/room/room_dialogs.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/hud/hud.hpp"
#include "common/lobby/typed_text.hpp"

namespace gobblenet::screens {
namespace {

constexpr std::chrono::seconds chat_time_on_screen{9};
constexpr std::chrono::seconds streamed_hints_time_on_screen{4};
constexpr Tick held_first_ticks = 3;
constexpr Tick controls_time_on_screen = 9 * ticks_per_second;

bool touch_button(Ui& ui, Vec centre, float radius, Icon which, bool lit = false) {
    ui.picture([=](Canvas& canvas) {
        canvas.circle(centre, radius, (lit ? palette::accent.darker(0.45F) : palette::panel).faded(0.85F));
        canvas.ring(centre, radius, 2, lit ? palette::accent : palette::dim_text.faded(0.7F));
        draw_icon(canvas, which, centre, radius * 0.42F, palette::text);
    });
    const Rect area = Rect::around(centre, {2 * radius, 2 * radius});
    return which <= Icon::right ? ui.grabbed(area) : ui.clicked(area);  // A turn cannot wait for the finger to lift.
}

bool wants_touch_buttons(const profile::Settings& settings, RuleSet rule_set) {
    return settings.touch_buttons == profile::TouchButtons::always ||
           (settings.touch_buttons == profile::TouchButtons::orchard && rule_set == RuleSet::orchard);
}

// A player's few hints leave the rest of their line free.
Rect cut_vote_line(const Ui& ui, Rect& free, bool seated) {
    const float height = ui.is_touch() || ui.is_narrow() ? 48 : 32;
    const Rect beside_hints{free.centre().x - 80, ui.safe().bottom() - height - 3, free.width / 2 + 80, height};
    const Rect line = seated && !ui.is_narrow() ? beside_hints : cut_bottom(free, height, 4);
    return slice_of(line, 10, line.width - 20);
}

std::string describe_pause(const Ui& ui, const RoomInfo& room, Time now) {
    if (room.resumes_at) return "Paused for " + seconds_until(*room.resumes_at, now) + " more";
    if (room.own.front().seat == no_seat) return "Paused";
    if (ui.is_touch()) return "Paused. Go on from the menu.";
    return "Paused. Press " + ui.name_of(ui.shortcut(Action::pause, PadButton::start)) + " to go on.";
}

}  // namespace

std::string describe_stand_ins(const std::vector<PersonInfo>& own, bool by_touch) {
    std::vector<std::string> names;
    for (const PersonInfo& person : own) {
        if (person.idle) names.push_back(own.size() > 1 ? person.name : "you");
    }
    if (names.empty()) return {};
    const std::string who = names.size() > 2 ? std::to_string(names.size()) + " of you" : join_with(names, " and ");
    return "The computer plays for " + who + (by_touch ? ". Swipe to take over." : ". Press a key to take over.");
}

void PlayPage::update(Session& session, bool covered) {
    const std::size_t players = session.room()->own.size();
    for (int player = 0; player < static_cast<int>(players); ++player) {
        session.steer(player, app_.joysticks().direction(player, app_.now()), app_.now());
    }
    const bool was_seated = frame_ && !frame_->own_seats.empty();
    note_chat(session);
    frame_ = session.match().frame(app_.now());
    if (!frame_) return;
    if (frame_->delay > 0) {
        frame_ = lookahead_.delay(*std::move(frame_), app_.now());
    } else {
        lookahead_ = {};  // Whoever gives up a seat must not be shown what was held from before it.
    }
    if (!was_seated) first_tick_ = frame_->state.tick;
    log_news();
    if (!client_.kind().has_company) client_.goal.follow(session, *frame_);
    display_.set_goal(client_.goal.to_beat(*frame_));
    if (!covered) rumble(session.room()->own);
    if (std::exchange(covered_, covered) != covered && pauses_when_covered()) session.set_paused(covered);
}

void PlayPage::replay_ending(const Results& results) {
    if (last_frame_) last_frame_->events.clear();  // It is drawn again and again, and they have been told.
    const bool was_won = results.winning_moment && !has_levels(results.board);
    is_replaying_ = was_won && last_frame_ && display_.view().rewind(*results.winning_moment);
}

bool PlayPage::awaits_delay() const {
    return frame_->delay > 0 && frame_->state.tick < held_first_ticks;
}

void PlayPage::draw(Canvas& canvas, const Rect& window) {
    if (!frame_) {
        display_.draw(app_, canvas, *last_frame_, window, room_);
        return;
    }
    display_.draw(app_, canvas, *frame_, window, room_,
                  frame_->delay > 0 ? std::optional(lookahead_.coming()) : std::nullopt);
}

void PlayPage::show(Ui& ui, Session& session) {
    const bool seated = !frame_->own_seats.empty();
    ui.page(seated ? "Playing" : "Watching");
    const bool touch_buttons = seated && wants_touch_buttons(app_.settings(), frame_->rules.settings.rule_set);
    if (!seated && app_.settings().streamer_mode && app_.time_untouched() > streamed_hints_time_on_screen)
        ui.hide_hints();
    show_hints(ui, session);
    display_.set_notice(describe_stand_ins(session.room()->own, ui.is_touch()));

    Rect free = ui.safe();
    free.height = ui.hints_top() - free.y;
    // In landscape a player's two buttons fit beside the maze.
    if (ui.is_active()) room_ = ui.is_touch() && (ui.is_narrow() || !seated) ? free : ui.safe();
    if (touch_buttons) {
        show_touch_buttons(ui, free, session);
        cut_bottom(free, ui.is_narrow() ? 160 : 70, 0);
        if (ui.is_active() && ui.is_narrow()) room_ = free;
    } else if (seated) {
        show_steering_help(ui, free, session);
    }
    if (session.room()->vote) show_vote(app_, ui, session, cut_vote_line(ui, free, seated));
    if (ui.is_active()) {
        const float beside = ui.is_narrow() ? free.width - 36 : display_.maze_area().x - free.x - 28;
        show_recent_chat(ui, {free.x + 18, free.bottom() - 114, std::max(170.F, beside), 110}, session.chat(),
                         static_cast<int>(chat_ends_.size()));
    }
    if (app_.shows_statistics()) {
        show_statistics(ui, ui.safe().at(1, 1) - Vec{10, touch_buttons ? 196.F : 38.F}, session,
                        app_.frames_per_second());
    }
    show_banners(ui, session);
    show_thumb(ui);
    if (ui.event().kind == InputKind::focus_lost && pauses_when_covered()) open_match_menu(app_, client_);
}

void PlayPage::show_unattended(Ui& ui, Session& session) {
    ui.page("Watching");
    room_ = ui.safe();
    display_.show_controls(app_, ui, *frame_);
    show_banners(ui, session);
}

void PlayPage::show_steering_help(Ui& ui, Rect& free, const Session& session) {
    if (frame_->state.tick >= first_tick_ + controls_time_on_screen) return;
    if (!ui.is_touch()) {
        show_controls_card(app_, ui, cut_bottom(free, 124, 2).at(0, 0.5F) + Vec{100, 0});
    } else if (!app_.joysticks().has_swiped() && !session.room()->vote) {
        const float width = ui.is_narrow() ? std::min(240.F, free.width - 112) : 180;
        show_swipe_card(ui, {free.right() - width - 6, free.bottom() + 2, width, 46}, app_.animation_seconds());
    }
}

// Under a thumb that is steering: which way it has asked for.
void PlayPage::show_thumb(Ui& ui) {
    const Direction direction = app_.joysticks().direction(0, app_.now());
    const auto place = ui.dragging_finger();
    if (!place || direction == Direction::none || frame_->own_seats.empty()) return;
    const auto arrow = static_cast<Icon>(std::ranges::find(all_directions, direction) - all_directions.begin());
    ui.picture([=](Canvas& canvas) {
        canvas.ring(*place, 40, 2, palette::white.faded(0.25F));
        draw_icon(canvas, arrow, *place + view::vector_of(direction) * 54, 11, palette::white.faded(0.7F));
    });
}

bool PlayPage::pauses_when_covered() const {
    return client_.kind().pauses_under_menu && !frame_->own_seats.empty() && frame_->state.phase != Phase::over;
}

// Hard for whoever is caught or eaten, and briefly for whoever did it.
void PlayPage::rumble(const std::vector<PersonInfo>& people) {
    for (const Event& event : frame_->events) {
        const bool eaten = event.kind == EventKind::ghost_eaten;
        if (!eaten && !view::is_catch(event)) continue;
        for (int player = 0; player < std::ssize(people); ++player) {
            const Seat seat = people[player].seat;
            if (seat == no_seat || (seat != event.seat && seat != event.other)) continue;
            const bool lost = seat == (eaten ? event.other : event.seat);
            app_.platform().rumble(
                {app_.joysticks().pad_in_hand(player), lost ? 1 : 0.5F, std::chrono::milliseconds(lost ? 300 : 120)});
        }
    }
}

void PlayPage::log_news() {
    std::string role = "a spectator";
    if (!frame_->own_seats.empty()) {
        role = frame_->state.actors[*frame_->own_seats.begin()].role == Role::runner ? "a runner" : "a ghost";
    }
    if (std::exchange(logged_role_, role) != role) app_.log_info("You are " + role);
    for (const Event& event : frame_->events) {
        if (!view::is_catch(event)) continue;
        const Actor& caught = frame_->state.actors[event.seat];
        app_.log_info(view::describe_event(*frame_, event) + ", who has " + std::to_string(caught.score) + " points");
    }
}

void PlayPage::note_chat(const Session& session) {
    const auto fresh = static_cast<int>(session.chat_count() - std::exchange(chat_count_, session.chat_count()));
    const bool seen_in_lobby = !frame_;
    if (fresh > 0 && !seen_in_lobby) chat_ends_.insert(chat_ends_.end(), fresh, app_.now() + chat_time_on_screen);
    std::erase_if(chat_ends_, [&](Time ends) { return ends < app_.now(); });
}

void PlayPage::show_hints(Ui& ui, Session& session) {
    const RoomInfo& room = *session.room();
    if (ui.hint({Key::escape, PadButton::start}, "Menu", Icon::menu)) open_match_menu(app_, client_);
    if (client_.kind().has_company && ui.hint(ui.shortcut(Action::chat, PadButton::select), "Chat", Icon::chat))
        open_chat(app_, client_);
    if (!frame_->own_seats.empty()) {
        if (ui.key_hint(ui.shortcut(Action::pause), room.paused ? "Resume" : "Pause")) pause(session);
        return;
    }
    display_.show_controls(app_, ui, *frame_);
    const int place = room.own.front().queue_place;
    const std::string label = place > 0 ? "Number " + std::to_string(place) + " in the queue" : "Ask for a seat";
    if (ui.hint(ui.shortcut(Action::take_seat, PadButton::accept), label, place > 0)) {
        toggle_queueing(session);
    }
}

void PlayPage::show_banners(Ui& ui, Session& session) {
    const RoomInfo& room = *session.room();
    const Rect window = ui.safe();
    if (!ui.is_active()) return;
    if (room.paused) {
        banner(ui, window.centre().y - 18, describe_pause(ui, room, app_.now()), Tone::primary);
    } else if (awaits_delay()) {
        banner(ui, window.centre().y + 20,
               "The match has begun. Spectators see it a little later, so that nobody can tip off a ghost.");
    }
}

void PlayPage::show_touch_buttons(Ui& ui, const Rect& free, Session& session) {
    const Vec hub{free.right() - 96, free.bottom() - 68};
    for (std::size_t way = 0; way < all_directions.size(); ++way) {
        const Direction direction = all_directions[way];
        const bool lit = app_.joysticks().direction(0, app_.now()) == direction;
        if (touch_button(ui, hub + view::vector_of(direction) * 56, 28, static_cast<Icon>(way), lit)) {
            app_.joysticks().latch(direction);
        }
    }
    if (touch_button(ui, {free.x + 44, free.bottom() - 36}, 26, Icon::pause)) pause(session);
    if (!touch_button(ui, {free.x + 110, free.bottom() - 36}, 26, Icon::stop)) return;
    if (!session.room()->is_owner()) {
        open_match_menu(app_, client_);
    } else if (client_.kind().has_company) {
        ask_to_stop(app_, client_, session);
    } else {  // One stray tap must end nothing.
        app_.open(
            make_question(app_, "Stop playing?", "", "End the game", [this] { client_.session()->stop_match(); }));
    }
}

void PlayPage::pause(Session& session) {
    const bool paused = session.room()->paused;
    if (client_.kind().pauses_under_menu && !paused) {
        open_match_menu(app_, client_);
    } else {
        session.set_paused(!paused);
    }
}

}  // namespace gobblenet::screens
