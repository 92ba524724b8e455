#include "client/screens/room_dialogs.hpp"

#include "client/screens/app.hpp"
#include "client/screens/choices.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/furniture.hpp"
#include "client/screens/lobby_page.hpp"
#include "client/screens/menus.hpp"
#include "client/screens/replays.hpp"
#include "client/screens/visit.hpp"
#include "common/lobby/typed_text.hpp"
#include "common/text/player_text.hpp"
#include "server/host/embedded_server.hpp"

namespace gobblenet::screens {
namespace {

// It closes by itself if the session is no longer in a room.
void open_in_room(App& app, Visit& visit, std::function<bool(Ui&, session::Session&)> show) {
    app.open(make_overlay(app, [&visit, show = std::move(show)](Ui& ui) {
        const auto session = visit.session();
        return session->room() && show(ui, *session) && !ui.back();
    }));
}

bool show_solo_menu(App& app, Visit& visit, Ui& ui, session::Session& session) {
    Column rows = dialog(ui, "Paused", "", 5, 340);
    if (ui.button(rows.next(), "Resume", {Tone::primary}) || ui.pressed(ui.shortcut(input::Action::pause)))
        return false;
    if (ui.button(rows.next(), "How to play")) app.open(make_how_to_play(app));
    if (ui.button(rows.next(), "Settings")) app.open(make_settings(app));
    if (ui.button(rows.next(), "End the game")) session.stop_match();
    if (ui.button(rows.next(), "Leave")) ask_to_leave(app, visit);
    return true;
}

bool show_party_menu(App& app, Visit& visit, Ui& ui, session::Session& session) {
    const RoomInfo& room = *session.room();
    Column rows = dialog(ui, "Menu", room.paused ? "The match is paused." : "The match goes on meanwhile.", 6, 440);
    if (ui.button(rows.next(), "Back to the match", {Tone::primary})) return false;
    const bool seated = room.own.front().seat != no_seat;
    if (ui.button(rows.next(), room.paused ? "End the pause" : "Ask for a pause", {.enabled = seated || room.paused})) {
        session.set_paused(!room.paused);
        return false;
    }
    if (ui.button(rows.next(), "Room: players, seats and chat")) app.open(make_room_screen(app, visit));
    const view::Rect row = rows.next();
    if (ui.button(part_of(row, 0, 3), "How to play")) app.open(make_how_to_play(app));
    if (ui.button(part_of(row, 1, 3), "Settings")) app.open(make_settings(app));
    if (ui.button(part_of(row, 2, 3), "Save replay")) save_replay(app, session);
    if (ui.button(rows.next(), "End the match", {.enabled = room.is_owner()})) ask_to_stop(app, visit);
    if (ui.button(rows.next(), "Leave")) ask_to_leave(app, visit);
    return true;
}

std::string invitation_text(App& app, Visit& visit) {
    const std::vector<Address>& addresses = visit.addresses();
    if (addresses.empty())
        return "This computer was on no network when the game began, so only its own windows can join.";
    std::string text = "Friends on this network find the game under Join.\n";
    if (app.settings().streamer_mode) return text + "Streamer mode hides its addresses and password.";
    text += "Others can type:";
    for (const Address& address : std::span(addresses).first(std::min<std::size_t>(addresses.size(), 6))) {
        text += "\n• " + address.to_string();
    }
    if (!visit.plan().password.empty()) text += "\nThe password is: " + visit.plan().password;
    return text + "\nFrom the internet they also need your router to forward UDP port " +
           std::to_string(visit.plan().address.port) + ".";
}

}  // namespace

void ask_to_leave(App& app, Visit& visit) {
    const auto leave = [&visit] { visit.leaving = true; };
    if (visit.is(VisitPlan::Kind::host)) {
        app.open(make_question(app, "Stop hosting?", std::string(hosting_warning), "Stop hosting", leave));
    } else if (visit.is(VisitPlan::Kind::remote)) {
        app.open(make_question(app, "Leave the room?", "", "Leave", leave));
    } else {
        leave();
    }
}

void ask_to_stop(App& app, Visit& visit) {
    app.open(make_question(app, "End the match?", "It ends for everyone, and nobody wins.", "End it",
                           [&visit] { visit.session()->stop_match(); }));
}

void toggle_queueing(session::Session& session) {
    session.set_wish(0, session.room()->own.front().queue_place > 0 ? Wish::spectator : Wish::any);
}

void open_match_menu(App& app, Visit& visit) {
    open_in_room(app, visit, [&app, &visit](Ui& ui, session::Session& session) {
        const auto show = visit.is(VisitPlan::Kind::solo) ? show_solo_menu : show_party_menu;
        return show(app, visit, ui, session) && !ui.pressed({.button = input::PadButton::start});
    });
}

void open_invitation(App& app, Visit& visit) {
    open_in_room(app, visit, [&app, &visit](Ui& ui, session::Session&) {
        Column rows = dialog(ui, "Invite", invitation_text(app, visit), 2, 520);
        if (ui.toggle(rows.next(), "Admit players from the internet", visit.open_to_internet)) {
            visit.server()->allow_internet(visit.open_to_internet);
        }
        const bool done = ui.button(rows.next(), "Done", {Tone::primary});
        ui.prefer_last();
        return !done;
    });
}

void open_own_seat(App& app, Visit& visit) {
    open_in_room(app, visit, [&app, &visit, name = NameField()](Ui& ui, session::Session& session) mutable {
        const RoomInfo& room = *session.room();
        const bool pair = visit.plan().two_players && room.own.size() > 1;
        Column rows = dialog(ui, "At this computer", "", pair ? 6 : 3);
        bool done = name.show(app, ui, rows.next());
        choose_player_count(ui, rows.next(), visit.plan().two_players);
        if (room.own.size() != (visit.plan().two_players ? 2U : 1U)) visit.introduce(session);
        if (pair) {
            done |= ui.field(rows.next(), "Second player", app.settings().second_name, {max_name_length});
            choose_seat(ui, rows, session, 1);
        }
        return !ui.button(rows.next(), "Done", {Tone::primary}) && !done;
    });
}

void open_person(App& app, Visit& visit, const PersonInfo& person) {
    open_in_room(app, visit, [id = person.id, name = person.name](Ui& ui, session::Session& session) {
        Column rows = dialog(ui, "Player", name, 3, 380);
        if (bool muted = session.is_muted(id); ui.toggle(rows.next(), "Mute in the chat", muted))
            session.set_muted(id, muted);
        const bool kick =
            ui.button(rows.next(), session.room()->is_owner() ? "Kick" : "Call a vote to kick", {Tone::danger});
        if (kick) session.kick(id);
        return !ui.button(rows.next(), "Done") && !kick;
    });
}

void show_vote(App& app, Ui& ui, session::Session& session, view::Vec right_middle) {
    const std::optional<VoteInfo> vote = session.room()->vote;
    if (!vote) return;
    const std::string text = vote->caller +
                             (vote->kick == nobody ? " asks for a pause" : " wants to kick " + vote->target) + ": " +
                             std::to_string(vote->yes) + " of " + std::to_string(vote->needed) + " votes, " +
                             seconds_until(vote->ends_at, app.now()) + " left";
    const float answers = vote->may_vote ? 140 : 0;
    const float width = ui.surroundings().canvas.text_width(text, small_size) + answers + 30;
    const view::Rect box{right_middle.x - width, right_middle.y - 16, width, 32};
    plaque(ui, box, Tone::primary);
    ui.text(slice_of(box, 14, width), text, plain(small_size));
    if (!vote->may_vote) return;
    view::Vec place = right_middle - view::Vec{answers, 1};
    if (ui.hint(place, ui.shortcut(input::Action::vote_yes, input::PadButton::north), "Yes")) session.vote(true);
    if (ui.hint(place, ui.shortcut(input::Action::vote_no, input::PadButton::west), "No")) session.vote(false);
}

}  // namespace gobblenet::screens
