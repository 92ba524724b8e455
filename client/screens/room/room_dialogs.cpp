#include "client/screens/room/room_dialogs.hpp"

#include "client/screens/app.hpp"
#include "client/screens/components/choices.hpp"
#include "client/screens/components/couch_controls.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/dialogs.hpp"
#include "client/screens/components/name_field.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/screens/match/match_display.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/screens/replays/replays.hpp"
#include "client/screens/room/lobby_page.hpp"
#include "client/screens/room/person_dialogs.hpp"
#include "common/lobby/typed_text.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

void offer_to_keep_maze(App& app, Ui& ui, const Rect& area, float size = body_size) {
    const Frame* frame = app.match();
    if (ui.button(area, "Keep this maze", {.enabled = frame != nullptr, .size = size})) keep_maze(app, *frame->maze);
}

bool show_pause_menu(App& app, GameClient& client, Ui& ui, Session& session) {
    const int across = ui.is_short() ? 2 : 1;
    Column rows = dialog(ui, "Paused", "", 6 / across, ui.is_short() ? 440 : 340);
    rows.split(across);
    if (ui.button(rows.next(), "Resume", {Tone::primary}) || ui.pressed(ui.shortcut(Action::pause))) return false;
    if (ui.button(rows.next(), "How to play")) app.open(make_how_to_play(app));
    if (ui.button(rows.next(), "Settings")) app.open(make_settings(app));
    offer_to_keep_maze(app, ui, rows.next());
    if (ui.button(rows.next(), "End the game")) ask_to_stop(app, client, session);
    if (ui.button(rows.next(), "Leave")) ask_to_leave(app, client);
    return true;
}

bool show_party_menu(App& app, GameClient& client, Ui& ui, Session& session) {
    const RoomInfo& room = *session.room();
    const int across = ui.is_short() ? 2 : 1;
    Column rows = dialog(ui, "Menu", room.paused ? "The match is paused." : "The match goes on meanwhile.",
                         ui.is_short() ? 5 : 7, 440);
    rows.split(across);
    if (ui.button(rows.next(), "Back to the match", {Tone::primary})) return false;
    const bool seated = room.own.front().seat != no_seat;
    if (ui.button(rows.next(), room.paused ? "End the pause" : "Ask for a pause", {.enabled = seated || room.paused})) {
        session.set_paused(!room.paused);
        return false;
    }
    if (ui.button(rows.next(ui.target(38)), "Room: players, seats and chat")) app.open(make_room_screen(app, client));
    rows.split(2);
    const ButtonStyle small{.size = ui.is_narrow() ? small_size : body_size};
    if (ui.button(rows.next(), "How to play", small)) app.open(make_how_to_play(app));
    if (ui.button(rows.next(), "Settings", small)) app.open(make_settings(app));
    if (ui.button(rows.next(), "Save replay", small)) save_replay(app, session);
    offer_to_keep_maze(app, ui, rows.next(), small.size);
    rows.split(across);
    if (ui.button(rows.next(), "End the match", {.enabled = room.is_owner()})) ask_to_stop(app, client, session);
    if (ui.button(rows.next(), "Leave")) ask_to_leave(app, client);
    return true;
}

}  // namespace

void open_in_room(App& app, GameClient& client, std::function<bool(Ui&, Session&)> show) {
    app.open(make_overlay(app, [&client, show = std::move(show)](Ui& ui) {
        const auto session = client.session();
        return session->room() && show(ui, *session) && !ui.back();
    }));
}

void ask_to_leave(App& app, GameClient& client) {
    const auto leave = [&client] { client.leaving = true; };
    const GameKind& kind = client.kind();
    if (kind.leave_question.empty()) {
        leave();
    } else {
        app.open(make_question(app, std::string(kind.leave_question), std::string(kind.leave_warning),
                               std::string(kind.leave_answer), leave));
    }
}

void ask_to_stop(App& app, GameClient& client, Session& session) {
    if (client.kind().leave_question.empty()) {
        session.stop_match();
    } else {
        app.open(make_question(app, "End the match?", "It ends for everyone, and nobody wins.", "End it",
                               [&client] { client.session()->stop_match(); }));
    }
}

void toggle_queueing(Session& session) {
    session.set_wish(0, session.room()->own.front().queue_place > 0 ? Wish::spectator : Wish::any);
}

void show_queue_button(Ui& ui, const Rect& area, Session& session) {
    const bool waits = session.room()->own.front().queue_place > 0;
    if (ui.button(area, waits ? "Leave the queue" : "Ask for a seat", {.id = "again"})) toggle_queueing(session);
}

void open_match_menu(App& app, GameClient& client) {
    open_in_room(app, client, [&app, &client](Ui& ui, Session& session) {
        const auto show = client.kind().pauses_under_menu ? show_pause_menu : show_party_menu;
        return show(app, client, ui, session) && !ui.pressed({.button = PadButton::start});
    });
}

void open_own_seat(App& app, GameClient& client, int player) {
    open_in_room(app, client, [&app, &client, player, name = NameField()](Ui& ui, Session& session) mutable {
        if (std::ssize(session.room()->own) != app.joysticks().couch.players()) client.introduce(session);
        if (player >= std::ssize(session.room()->own)) return false;
        const bool shared = session.room()->own.size() > 1;
        Column rows =
            dialog(ui, ui.is_touch() ? "You" : "At this computer",
                   shared ? "Steers with: " + device_name(app, ui, player) : "", player == 0 && !ui.is_touch() ? 6 : 5);
        const bool done = player == 0
                              ? name.show(app, ui, rows.next())
                              : ui.field(rows.next(), "Their name", name_setting(app, player), {max_name_length});
        if (player == 0) choose_player_count(app, ui, rows);
        choose_seat(ui, rows, session, player);
        choose_handicap(ui, rows.next(), "Handicap", session, session.room()->own[player]);
        return !ui.button(rows.next(), "Done", {Tone::primary}) && !done;
    });
}

void show_vote(App& app, Ui& ui, Session& session, const Rect& line) {
    const std::optional<VoteInfo> vote = session.room()->vote;
    if (!vote) return;
    const std::string text = vote->caller +
                             (vote->kick == nobody ? " asks for a pause" : " wants to kick " + vote->target) + ": " +
                             std::to_string(vote->yes) + " of " + std::to_string(vote->needed) + " votes, " +
                             seconds_until(vote->ends_at, app.now()) + " left";
    const float answers = vote->may_vote ? 140 : 0;
    const float width = std::min(line.width, ui.context().canvas.text_width(text, small_size) + answers + 30);
    Rect box = slice_of(line, -width, width);
    banner_box(ui, box, Tone::primary);
    const Rect buttons = Rect::around(cut_right(box, answers, 4).centre(), {std::max(0.F, answers - 8), touch_target});
    cut_left(box, 14, 0);
    const float size = ui.is_narrow() ? 12 : small_size;
    cut_top(box, (box.height - ui.height_of(text, size, box.width)) / 2, 0);
    ui.paragraph(box, text, plain(size));
    if (!vote->may_vote) return;
    Vec place = buttons.at(0, 0.5F);
    for (const bool yes : {true, false}) {
        const Shortcut key =
            yes ? ui.shortcut(Action::vote_yes, PadButton::north) : ui.shortcut(Action::vote_no, PadButton::west);
        const char* label = yes ? "Yes" : "No";
        if (ui.is_touch() ? ui.chip(part_of(buttons, yes ? 0 : 1, 2, 2), label) || ui.pressed(key)
                          : ui.hint(place, key, label))
            session.vote(yes);
    }
}

}  // namespace gobblenet::screens
