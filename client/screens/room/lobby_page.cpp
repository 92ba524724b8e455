#include "client/screens/room/lobby_page.hpp"

#include <algorithm>

#include "client/screens/app.hpp"
#include "client/screens/components/choices.hpp"
#include "client/screens/components/couch_controls.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/screens/match/practice.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/screens/room/invitation.hpp"
#include "client/screens/room/people_grid.hpp"
#include "client/screens/room/room_dialogs.hpp"
#include "common/game/step.hpp"
#include "common/lobby/typed_text.hpp"

namespace gobblenet::screens {
namespace {

enum class Tab : std::uint8_t { players, game, chat };

// As little of a link as a browser needs.
std::string as_typed(std::string_view link) {
    if (link.starts_with("http://")) link.remove_prefix(std::string_view("http://").size());
    return std::string(link.ends_with('/') ? link.substr(0, link.size() - 1) : link);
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

void choose_role(Ui& ui, const Rect& area, Session& session, int player) {
    const RoomInfo& room = *session.room();
    Wish wish = room.own[player].wish;
    if (choose_wish(ui, area, player == 0 ? "Your role" : "Their role", wish, room.options.game.mode))
        session.set_wish(player, wish);
}

void choose_colour(Ui& ui, const Rect& area, Session& session, int player) {
    const RoomInfo& room = *session.room();
    const PersonInfo& person = room.own[player];
    const bool may_pick = person.seat != no_seat && room.phase != RoomPhase::playing;
    int place = 1;
    if (ui.stepper(area, player == 0 ? "Your colour" : "Their colour",
                   capitalised(view::player_colour_name(person.colour)), place, 3, may_pick)) {
        session.set_colour(player, next_free_colour(room, person.colour, place - 1));
    }
}

void show_start(Ui& ui, const Rect& area, Session& session) {
    const RoomInfo& room = *session.room();
    if (ui.button(area, "Start now", {.enabled = room.phase != RoomPhase::playing && room.is_owner()}))
        session.start_match();
}

class RoomScreen : public Screen {
public:
    RoomScreen(App& app, GameClient& client) : Screen(app), client_(client), lobby_(app, client) {}

    void show(Ui& ui) override {
        ui.page("Room");
        const auto session = client_.session();
        if (!session->room() || lobby_.show(ui, *session, "Back")) close();
    }

private:
    GameClient& client_;
    LobbyPage lobby_;
};

}  // namespace

bool LobbyPage::show(Ui& ui, Session& session, std::string back_label) {
    showing_watchers_ &= session.room()->watcher_count > 0;
    naming_ = false;
    admit_gamepads(app_, ui);
    const bool back = footer(ui, std::move(back_label));
    if (ui.is_touch() || ui.is_narrow()) {
        show_in_tabs(ui, session);
    } else {
        show_at_once(ui, session);
    }
    admit_keys(app_, ui);
    if (session.room()->phase != RoomPhase::playing && ui.key_hint({Key::p, PadButton::west}, "Practice"))
        app_.open(make_practice(app_, client_));
    return back;
}

std::string LobbyPage::title(const Session& session) const {
    const auto& server = client_.plan().own_server;
    if (server && server->for_lan) return server->name;
    const bool is_only_room = client_.kind().has_company && session.welcome() && session.welcome()->max_rooms == 1;
    return is_only_room ? session.welcome()->server_name : session.room()->name;
}

// Where the room is, for whoever reads over the player's shoulder.
std::string LobbyPage::whereabouts(const Session& session) const {
    if (const std::string link = link_on_show(app_, client_, session); !link.empty())
        return "Scan the code, or open " + link;
    if (!client_.kind().has_company) return {};
    if (!client_.server())
        return session.welcome() && session.welcome()->max_rooms > 1 ? session.welcome()->server_name : "";
    const bool shown = !app_.settings().streamer_mode && !client_.addresses().empty();
    return shown ? "Hosting at " + client_.addresses().front().to_string() : "Hosting";
}

void LobbyPage::show_at_once(Ui& ui, Session& session) {
    const RoomInfo& room = *session.room();
    Rect body = page_area(ui);
    const Rect top = cut_top(body, 56, 4);
    Rect line{top.x, top.y, top.width, 40};
    const std::string name = title(session);
    ui.text(cut_left(line, std::min(line.width * 0.55F, ui.context().canvas.text_width(name, 28) + 1), 24), name,
            plain(28));
    if (!room.vote) ui.text(line, whereabouts(session), plain(15, Align::right, palette::gold));
    ui.text({top.x, line.bottom() - 3, top.width, 20}, mode_blurb(room.options.game), dim(13));

    Rect buttons = cut_bottom(body, 38);
    const Rect options = cut_right(body, 320);
    const std::string link = link_on_show(app_, client_, session);
    Rect chat = cut_bottom(body, std::max(link.empty() ? 108.F : 144.F, body.height - 330));
    ui.panel(body);
    const int tiles = std::max(8, showing_watchers_ ? max_seats : tile_count(room, false));
    show_people(app_, client_, ui, session, {body.inset(10), 2, tiles, showing_watchers_});
    scrolling_panel(ui, options, "options", {25.5F, 2.5F, 10}, [&](Column& rows) {
        show_options(ui, rows, session);
        rows.skip(std::max(0.F, rows.rest().height - 54));
        choose_seat(ui, rows, session, 0);
    });
    if (!link.empty()) {
        const Rect code = cut_left(chat, chat.height);
        show_qr_code(ui, code, link);
        if (ui.clicked(code)) open_invitation(app_, client_);
    }
    chat_.show(app_, client_, ui, chat, session);
    if (ui.pressed(ui.shortcut(Action::chat))) ui.focus_last();

    const Rect ready = cut_right(buttons, 320);
    Column cells(buttons, buttons.height, 8);
    cells.split(4);
    show_links(ui, cells, session, can_invite(client_, session));
    show_start(ui, cells.next(), session);
    show_ready(ui, ready, session);

    if (ui.hint(ui.shortcut(Action::chat), "Chat")) open_chat(app_, client_);
    if (room.watcher_count > 0 &&
        ui.hint({Key::v, PadButton::select}, counted(room.watcher_count, "spectator"), showing_watchers_)) {
        showing_watchers_ = !showing_watchers_;
    }
    show_readiness(ui, {top.x, ui.safe().bottom() - 30, top.width, 24}, Align::right, room, app_.now());
    show_vote(app_, ui, session, {top.x, top.y + 4, top.width, 32});
}

void LobbyPage::show_in_tabs(Ui& ui, Session& session) {
    const RoomInfo& room = *session.room();
    Rect body = page_area(ui);
    Rect top = cut_top(body, touch_target, 6);
    if (can_invite(client_, session) && ui.chip(cut_right(top, touch_target), "Invite", Icon::invite))
        open_invitation(app_, client_);
    const Rect tab_row =
        ui.is_narrow() ? cut_top(body, ui.target(36), 6) : cut_right(top, std::min(330.F, top.width * 0.55F));
    two_line_heading(ui, top, title(session), title_of(room.options.game));
    show_tabs(ui, tab_row, session);

    Rect buttons = cut_bottom(body, ui.is_narrow() ? 52 : touch_target, ui.is_narrow() ? 2 : 6);
    const Rect status = ui.is_narrow() ? cut_bottom(body, 24, 2) : cut_left(buttons, buttons.width * 0.36F);
    if (room.vote) show_vote(app_, ui, session, cut_top(body, 52, 6));
    if (tab_ == static_cast<int>(Tab::players)) show_players_tab(ui, body, session);
    if (tab_ == static_cast<int>(Tab::game)) show_game_tab(ui, body, session);
    if (tab_ == static_cast<int>(Tab::chat)) chat_.show(app_, client_, ui, body, session);

    show_readiness(ui, status, Align::centre, room, app_.now());
    if (room.is_owner()) show_start(ui, cut_left(buttons, 96, 6), session);
    if (ui.button(cut_left(buttons, 88, 6), "Practice", {.enabled = room.phase != RoomPhase::playing}))
        app_.open(make_practice(app_, client_));
    show_ready(ui, buttons, session);
}

void LobbyPage::show_tabs(Ui& ui, const Rect& row, const Session& session) {
    const auto fresh = std::clamp<std::int64_t>(session.chat_count() - chat_read_, 0, std::ssize(session.chat()));
    const auto unread = std::count_if(session.chat().end() - static_cast<std::ptrdiff_t>(fresh), session.chat().end(),
                                      [](const ChatLine& line) { return line.channel != Channel::event; });
    const std::array<std::string, 3> labels{"Players", "Game",
                                            unread > 0 ? "Chat · " + std::to_string(unread) : "Chat"};
    tabs(ui, row, std::span(labels).first(client_.kind().has_company ? 3 : 2), tab_);
    if (tab_ == static_cast<int>(Tab::chat)) chat_read_ = session.chat_count();
}

void LobbyPage::show_players_tab(Ui& ui, Rect area, Session& session) {
    const RoomInfo& room = *session.room();
    const std::string link = link_on_show(app_, client_, session);
    const bool code_beside = !link.empty() && !ui.is_narrow() && area.width > 700;
    if (code_beside) {
        Rect card = cut_right(area, std::min(area.height - 50, 190.F));
        ui.panel(card);
        card = card.inset(10);
        const Rect code = cut_top(card, card.width, 4);
        show_qr_code(ui, code, link);
        ui.paragraph(card, "Friends scan this, or open " + as_typed(link), dim(12, Align::centre));
        if (ui.clicked(code)) open_invitation(app_, client_);
    }
    scrolling_panel(ui, area, "players", {}, [&](Column& rows) {
        show_own_card(ui, rows, session);
        const int columns = std::clamp(static_cast<int>(rows.rest().width / 150), 2, 4);
        for (const bool spectators : {false, true}) {
            int tiles = tile_count(room, spectators);
            // One row of free seats says as much as six.
            if (!spectators && !seats_have_roles(room.options.game.mode))
                tiles = std::min(tiles, (static_cast<int>(room.players.size()) / columns + 1) * columns);
            if (tiles == 0) continue;
            if (spectators) ui.text(rows.next(20), counted(room.watcher_count, "spectator"), dim());
            const int lines = (tiles + columns - 1) / columns;
            show_people(app_, client_, ui, session,
                        {rows.next(static_cast<float>(lines) * 47 - 3), columns, tiles, spectators});
        }
        if (link.empty() || code_beside) return;
        Rect words = rows.next(116);
        const Rect code = cut_left(words, words.height, 12);
        show_qr_code(ui, code, link);
        ui.text(cut_top(words, 36, 0), "Bring a friend", plain(17, Align::left, palette::accent));
        ui.paragraph(words, "They scan this, or open " + as_typed(link), dim(13));
        if (ui.clicked(code)) open_invitation(app_, client_);
    });
}

// What a guest wants first: to be called by their name, and to know which character is theirs.
void LobbyPage::show_own_card(Ui& ui, Column& rows, Session& session) {
    const RoomInfo& room = *session.room();
    const float height = ui.target(36);
    const bool one_line = rows.rest().width > 500;
    Rect card = rows.next(one_line ? height : 2 * height + 4);
    const Rect face = cut_left(card, one_line ? height : 76);
    show_portrait(ui, room, room.own.front(), face.centre(), face.width * 0.4F, app_.animation_seconds() * 0.4F);
    Column cells(card, height, 4);
    const Rect name = one_line ? cut_left(card, card.width * 0.6F) : cells.next();
    naming_ = !name_.show(app_, ui, name) && ui.is_last_typed_in();
    choose_colour(ui, one_line ? card : cells.next(), session, 0);
    rows.skip(4);
}

void LobbyPage::show_game_tab(Ui& ui, const Rect& area, Session& session) {
    const RoomInfo& room = *session.room();
    scrolling_panel(ui, area, "game", {36, 4}, [&](Column& rows) {
        paragraph_row(ui, rows, mode_blurb(room.options.game), plain(small_size));
        rows.skip(4);
        rows.split(rows.rest().width > 600 ? 2 : 1);
        choose_role(ui, rows.next(), session, 0);
        show_options(ui, rows, session);
        rows.split(3);
        show_links(ui, rows, session, false);
    });
}

void LobbyPage::show_options(Ui& ui, Column& rows, Session& session) {
    const RoomInfo& room = *session.room();
    if (app_.now() >= draft_until_) draft_ = room.options;
    const auto mazes = session.welcome() ? std::span(session.welcome()->mazes) : std::span<const std::string>();
    const bool may_change = room.is_owner() && room.phase != RoomPhase::playing;
    bool changed =
        client_.kind().has_company && !room.standing && choose_cup(ui, rows.next(), draft_.cup_length, may_change);
    changed |= choose_game(ui, rows, draft_, mazes, may_change);
    if (client_.kind().has_company) {
        changed |= ui.toggle(rows.next(), "Lock the seats", draft_.locked, room.is_owner());
        if (make_rules(draft_.game).sight_tiles > 0) {
            changed |= ui.toggle(rows.next(), "No delay for spectators", draft_.live_spectators, room.is_owner());
        }
    }
    if (!changed) return;
    session.configure(draft_);
    draft_until_ = app_.now() + std::chrono::milliseconds(400) + 2 * session.network().round_trip;
}

void LobbyPage::show_links(Ui& ui, Column& cells, const Session& session, bool invite) {
    const ButtonStyle style{.size = ui.is_narrow() ? small_size : body_size};
    if (ui.button(cells.next(), invite ? "Invite" : "How to play", style)) {
        invite ? open_invitation(app_, client_) : app_.open(make_how_to_play(app_));
    }
    if (ui.button(cells.next(), "Leaderboard", style)) {
        const RoomOptions& options = session.room()->options;
        app_.open(make_leaderboard(
            app_, &client_, {.mode = options.game.mode, .rule_set = options.game.rule_set, .maze_name = options.maze}));
    }
    if (ui.button(cells.next(), "Settings", style)) app_.open(make_settings(app_));
}

std::unique_ptr<Screen> make_room_screen(App& app, GameClient& client) {
    return std::make_unique<RoomScreen>(app, client);
}

void choose_seat(Ui& ui, Column& rows, Session& session, int player) {
    choose_role(ui, rows.next(), session, player);
    choose_colour(ui, rows.next(), session, player);
}

void show_ready(Ui& ui, const Rect& area, Session& session) {
    const PersonInfo& own = session.room()->own.front();
    const bool may_be_ready = session.room()->phase != RoomPhase::playing && own.seat != no_seat;
    const char* waiting = area.width < 310 ? "Ready!" : "Ready! Waiting for the others";
    if (ui.button(area, own.ready ? waiting : "I'm ready",
                  {own.ready ? Tone::chosen : Tone::primary, may_be_ready, 20, "ready"}) ||
        (may_be_ready && ui.pressed({.button = PadButton::start}))) {
        session.set_ready(!own.ready);
    }
    ui.prefer_last();
}

std::string describe_readiness(const RoomInfo& room, Time now) {
    if (const int place = room.own.front().queue_place; place > 0) {
        return "Number " + std::to_string(place) + " in the queue";
    }
    if (room.phase == RoomPhase::playing) return "A match is on";
    const auto people =
        std::ranges::count_if(room.players, [](const PersonInfo& person) { return person.id != nobody; });
    const auto waiting = std::ranges::count(room.players, false, &PersonInfo::ready);
    const std::string count = std::to_string(people - waiting) + " of " + std::to_string(people) + " ready";
    return room.starts_at ? count + " · starting in " + seconds_until(*room.starts_at, now) : count;
}

void show_readiness(Ui& ui, const Rect& line, Align align, const RoomInfo& room, Time now) {
    const std::string words = describe_readiness(room, now);
    const bool fits = ui.context().canvas.text_width(words, 15) <= line.width;
    TextStyle style = plain(fits ? 15 : 12, align, room.starts_at ? palette::gold : palette::dim_text);
    style.outline = palette::night;  // It lies on the scenery.
    ui.text(line, words, style);
}

}  // namespace gobblenet::screens
