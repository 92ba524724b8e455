#include "client/screens/lobby_page.hpp"

#include <algorithm>

#include "client/screens/app.hpp"
#include "client/screens/choices.hpp"
#include "client/screens/furniture.hpp"
#include "client/screens/menus.hpp"
#include "client/screens/room_dialogs.hpp"
#include "client/screens/visit.hpp"
#include "client/screens/words.hpp"
#include "client/view/art/characters.hpp"
#include "common/game/step.hpp"
#include "common/lobby/typed_text.hpp"

namespace gobblenet::screens {
namespace {

constexpr view::Rect people_panel{32, 68, 568, 272};
constexpr view::Rect chat_panel{32, 348, 568, 108};
constexpr view::Rect options_panel{608, 68, 320, 388};
constexpr view::Rect lobby_buttons{32, 464, 896, 40};

bool is_own(const RoomInfo& room, const PersonInfo& person) {
    return std::ranges::count(room.own, person.id, &PersonInfo::id) > 0;
}

Role role_of(const RoomInfo& room, Seat seat) {
    return room.options.game.mode == Mode::classic && seat >= classic_runner_seats ? Role::ghost : Role::runner;
}

// Places run down the left column and then the right; in classic that parts the runners from the ghosts.
view::Rect place_in_panel(int place, int places) {
    const int per_column = places > 8 ? 8 : 4;
    const view::Rect inner = people_panel.inset(10);
    const float pitch = (inner.height + 3) / static_cast<float>(per_column);
    return part_of({inner.x, inner.y + pitch * static_cast<float>(place % per_column), inner.width, pitch - 3},
                   place / per_column, 2, 6);
}

void show_free_seat(Ui& ui, const view::Rect& row, const RoomInfo& room, Seat seat) {
    const bool ghost = role_of(room, seat) == Role::ghost;
    const bool classic = room.options.game.mode == Mode::classic;
    ui.picture(
        [row](view::Canvas& canvas) { canvas.rounded_outline(row, 9, 1, view::palette::panel_edge.faded(0.7F)); });
    const char* open = classic ? "Free runner" : "Free seat";
    const char* label = room.options.locked ? "Locked" : open;
    ui.text(row, ghost ? "Computer ghost" : label,
            plain(13, view::Align::centre, view::palette::dim_text.faded(0.65F)));
}

std::string remark_on(const PersonInfo& person, const RoomInfo& room) {
    if (person.id == nobody) return capitalised(skill_names[static_cast<std::size_t>(room.options.bot_skill)]) + " bot";
    if (person.reconnecting) return "Offline";
    if (person.idle) return "Away";
    if (person.queue_place > 0) return "Queue: " + std::to_string(person.queue_place);
    return person.seat == no_seat || person.ping_ms == 0 ? "" : std::to_string(person.ping_ms) + " ms";
}

// The nearest that no other person has, since the server would refuse the rest.
int next_free_colour(const RoomInfo& room, int colour, int step) {
    const auto is_taken = [&](const PersonInfo& person) { return person.id != nobody && person.colour == colour; };
    for (int tried = 0; tried < colour_count; ++tried) {
        colour = (colour + step + colour_count) % colour_count;
        if (std::ranges::none_of(room.players, is_taken)) break;
    }
    return colour;
}

std::string describe_readiness(const RoomInfo& room, Time now) {
    if (const int place = room.own.front().queue_place; place > 0) {
        return "You are number " + std::to_string(place) + " in the queue for a seat";
    }
    if (room.phase == RoomPhase::playing) return "A match is on";
    const auto people =
        std::ranges::count_if(room.players, [](const PersonInfo& person) { return person.id != nobody; });
    const auto waiting = std::ranges::count(room.players, false, &PersonInfo::ready);
    const std::string count = std::to_string(people - waiting) + " of " + std::to_string(people) + " ready";
    return room.starts_at ? count + " · starting in " + seconds_until(*room.starts_at, now) : count;
}

class RoomScreen : public Screen {
public:
    RoomScreen(App& app, Visit& visit) : Screen(app), visit_(visit), lobby_(app, visit) {}

    void show(Ui& ui) override {
        ui.page("Room");
        const auto session = visit_.session();
        if (!session->room() || lobby_.show(ui, *session, "Back")) close();
    }

private:
    Visit& visit_;
    LobbyPage lobby_;
};

}  // namespace

bool LobbyPage::show(Ui& ui, session::Session& session, std::string back_label) {
    show_heading(ui, session);
    show_people(ui, session);
    show_options(ui, session);
    const bool back = footer(ui, std::move(back_label));
    chat_.show(ui, chat_panel, session, visit_.chat_draft);
    if (ui.pressed(ui.shortcut(input::Action::chat))) ui.focus_last();
    show_buttons(ui, session);

    const RoomInfo& room = *session.room();
    if (ui.hint(ui.shortcut(input::Action::chat), "Chat")) open_chat(app_, visit_);
    showing_watchers_ &= room.watcher_count > 0;
    if (room.watcher_count > 0 && ui.hint({input::Key::v, input::PadButton::select},
                                          counted(room.watcher_count, "spectator"), showing_watchers_)) {
        showing_watchers_ = !showing_watchers_;
    }
    show_readiness(ui, room, app_.now());
    show_vote(app_, ui, session);
    return back;
}

void LobbyPage::show_heading(Ui& ui, const session::Session& session) {
    const RoomInfo& room = *session.room();
    const std::string about(blurb_of(room.options.game.mode));
    if (visit_.is(VisitPlan::Kind::host)) {
        const bool shown = !app_.settings().streamer_mode && !visit_.addresses().empty();
        heading(ui, visit_.plan().game_name, shown ? "Hosting at " + visit_.addresses().front().to_string() : "Hosting",
                about);
    } else {
        const bool named = visit_.is(VisitPlan::Kind::remote) && session.welcome();
        heading(ui, room.name, named ? session.welcome()->server_name : "", about);
    }
}

void LobbyPage::show_people(Ui& ui, const session::Session& session) {
    const RoomInfo& room = *session.room();
    ui.panel(people_panel);
    if (showing_watchers_) {
        int place = 0;
        for (const PersonInfo& person : room.watchers)
            show_person(ui, place_in_panel(place++, max_seats), person, session);
        return;
    }
    // A small party gets large rows, with a free seat among them. Only in classic does a seat's number mean anything.
    const bool by_number = room.options.game.mode == Mode::classic;
    const int taken = static_cast<int>(room.players.size());
    const int seats = std::min(seat_count(make_rules(room.options.game)), taken < 8 ? 8 : max_seats);
    for (Seat seat = 0; seat < seats; ++seat) {
        const auto person = by_number ? std::ranges::find(room.players, seat, &PersonInfo::seat)
                                      : room.players.begin() + std::min(seat, taken);
        if (person == room.players.end()) {
            show_free_seat(ui, place_in_panel(seat, seats), room, seat);
        } else {
            show_person(ui, place_in_panel(seat, seats), *person, session);
        }
    }
}

void LobbyPage::show_person(Ui& ui, const view::Rect& row, const PersonInfo& person, const session::Session& session) {
    const RoomInfo& room = *session.room();
    const bool own = is_own(room, person);
    if (ui.row(row, "person " + std::to_string(person.id), own ? Tone::chosen : Tone::normal, person.id != nobody)) {
        own ? open_own_seat(app_, visit_) : open_person(app_, visit_, person);
    }
    const bool large = row.height > 40;
    const view::Vec face{row.x + (large ? 32.F : 19.F), row.centre().y};
    if (person.seat == no_seat) {
        icon(ui, Icon::eye, face, 9, view::palette::dim_text);
    } else {
        ui.picture([=, role = role_of(room, person.seat), colour = person.colour,
                    seconds = person.ready ? app_.animation_seconds() * 0.4F : 0](view::Canvas& canvas) {
            view::draw_portrait(canvas, role, colour, face, large ? 20 : 11, seconds);
        });
    }

    view::Vec mark = row.at(1, 0.5F) - view::Vec{16, 0};
    const auto add_mark = [&](Icon which, view::Colour colour) {
        icon(ui, which, mark, 8, colour);
        mark.x -= 20;
    };
    if (person.ready && person.id != nobody) add_mark(Icon::check, view::palette::good);
    if (person.id == room.owner && person.id != nobody) add_mark(Icon::crown, view::palette::gold);
    if (session.is_muted(person.id)) add_mark(Icon::muted, view::palette::danger);

    const float left = 2 * face.x - row.x;
    const view::Rect words{left, row.y, mark.x + 8 - left, row.height};
    const std::string remark = remark_on(person, room);
    const view::TextStyle remark_style =
        plain(12, large ? view::Align::left : view::Align::right,
              person.reconnecting || person.idle ? view::palette::danger : view::palette::dim_text);
    if (large) {
        ui.text(words.shifted({0, -9}), person.name, plain(18));
        ui.text(words.shifted({0, 12}), own ? "You · " + remark : remark, remark_style);
    } else {
        const float taken = ui.surroundings().canvas.text_width(remark, 12) + 6;
        ui.text(slice_of(words, 0, words.width - taken), person.name, plain(14));
        ui.text(words, remark, remark_style);
    }
}

void LobbyPage::show_options(Ui& ui, session::Session& session) {
    const RoomInfo& room = *session.room();
    if (app_.now() >= draft_until_) draft_ = room.options;
    ui.panel(options_panel);
    Column rows(options_panel.inset(10), 27.5F, 3);
    const auto mazes = session.welcome() ? std::span(session.welcome()->mazes) : std::span<const std::string>();
    bool changed = choose_game(ui, rows, draft_, mazes, room.is_owner() && room.phase != RoomPhase::playing);
    if (!visit_.is(VisitPlan::Kind::solo)) {
        changed |= ui.toggle(rows.next(), "Lock the seats", draft_.locked, room.is_owner());
        if (make_rules(draft_.game).sight_tiles > 0) {
            changed |= ui.toggle(rows.next(), "No delay for spectators", draft_.live_spectators, room.is_owner());
        }
    }
    if (changed) {
        session.configure(draft_);
        if (visit_.is(VisitPlan::Kind::solo)) app_.settings().solo = draft_;
        draft_until_ = app_.now() + std::chrono::milliseconds(400) + 2 * session.network().round_trip;
    }
    rows.skip(rows.rest().height - 58);
    choose_seat(ui, rows, session, 0);
}

void LobbyPage::show_buttons(Ui& ui, session::Session& session) {
    const RoomInfo& room = *session.room();
    const PersonInfo& own = room.own.front();
    const bool between_matches = room.phase != RoomPhase::playing;
    const view::Rect left = slice_of(lobby_buttons, 0, people_panel.width);
    const bool hosting = visit_.is(VisitPlan::Kind::host);
    if (ui.button(part_of(left, 0, 4), hosting ? "Invite" : "How to play")) {
        hosting ? open_invitation(app_, visit_) : app_.open(make_how_to_play(app_));
    }
    if (ui.button(part_of(left, 1, 4), "Leaderboard")) {
        const GameSettings& game = room.options.game;
        app_.open(make_leaderboard(app_, &visit_, {game.mode, game.rule_set}));
    }
    if (ui.button(part_of(left, 2, 4), "Settings")) app_.open(make_settings(app_));
    if (ui.button(part_of(left, 3, 4), "Start now", {.enabled = between_matches && room.is_owner()}))
        session.start_match();

    const bool may_be_ready = between_matches && own.seat != no_seat;
    const ButtonStyle style{own.ready ? Tone::chosen : Tone::primary, may_be_ready, 20, "ready"};
    if (ui.button(slice_of(lobby_buttons, -options_panel.width, options_panel.width),
                  own.ready ? "Ready! Waiting for the others" : "I'm ready", style) ||
        (may_be_ready && ui.pressed({.button = input::PadButton::start}))) {
        session.set_ready(!own.ready);
    }
    ui.prefer_last();
}

std::unique_ptr<Screen> make_room_screen(App& app, Visit& visit) {
    return std::make_unique<RoomScreen>(app, visit);
}

void choose_seat(Ui& ui, Column& rows, session::Session& session, int player) {
    const RoomInfo& room = *session.room();
    const PersonInfo& person = room.own[player];
    if (Wish wish = person.wish;
        choose_wish(ui, rows.next(), player == 0 ? "Your role" : "Their role", wish, room.options.game.mode)) {
        session.set_wish(player, wish);
    }
    const bool may_pick = person.seat != no_seat && room.phase != RoomPhase::playing;
    int place = 1;
    if (ui.stepper(rows.next(), player == 0 ? "Your colour" : "Their colour",
                   capitalised(view::player_colour_name(person.colour)), place, 3, may_pick)) {
        session.set_colour(player, next_free_colour(room, person.colour, place - 1));
    }
}

void show_readiness(Ui& ui, const RoomInfo& room, Time now) {
    const view::Rect window = ui.surroundings().window;
    ui.text({window.right() - 432, window.bottom() - 30, 400, 24}, describe_readiness(room, now),
            plain(15, view::Align::right, room.starts_at ? view::palette::gold : view::palette::dim_text));
}

}  // namespace gobblenet::screens
