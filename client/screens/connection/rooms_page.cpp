#include "client/screens/connection/rooms_page.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/components/choices.hpp"
#include "client/screens/components/couch_controls.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/dialogs.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/components/steady_order.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/screens/menus/menus.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

void show_room(Ui& ui, const Rect& row, const RoomSummary& room) {
    Rect lower = row.inset(7);
    lower = slice_of(lower, 8, lower.width - 16);
    Rect upper = cut_top(lower, 22, 0);
    const char* resting = room.players + room.spectators == 0 ? "Always open" : "In the lobby";
    ui.text(cut_right(upper, 96), room.playing ? "Playing" : resting,
            plain(small_size, Align::right, room.playing ? palette::gold : palette::good));
    if (room.has_password) icon(ui, Icon::lock, cut_left(upper, 18, 6).centre(), 8, palette::gold);
    ui.text(upper, room.name, plain(17));
    std::string people =
        room.locked ? "Seats locked" : std::to_string(room.players) + " of " + counted(room.seats, "seat");
    if (room.spectators > 0) people += " · " + std::to_string(room.spectators) + " watching";
    ui.text(cut_left(lower, 128), title_of(room.game), plain(13, Align::left, palette::accent));
    ui.text(lower, people, dim(13, Align::right));
}

}  // namespace

void RoomsPage::update(Session& session) {
    if (app_.now() >= next_listing_) {
        session.list_rooms();
        next_listing_ = app_.now() + std::chrono::seconds(2);
    }
    if (!session.room_list()) return;
    refresh_in_place(rooms_, session.room_list()->rooms, [](const auto& a, const auto& b) { return a.name == b.name; });
    if (!std::exchange(may_skip_, false)) return;
    // The first guest of a hosted TV opens its one room.
    if (rooms_.empty() && session.welcome() && session.welcome()->max_rooms == 1)
        client_.join(session, request_for(std::string(party_room), JoinPolicy::join_or_open));
    if (rooms_.size() != 1) return;
    // Someone's private or solo room is not where a newcomer was heading.
    if (!rooms_.front().has_password) enter(session, rooms_.front().name);
}

bool RoomsPage::show(Ui& ui, Session& session) {
    ui.page("Rooms");
    const int total = session.room_list() ? session.room_list()->total : 0;
    Rect board = heading(ui, session.welcome() ? session.welcome()->server_name : "Rooms", counted(total, "room"));
    const float pitch = ui.target(42) + 8;
    const int rows = ui.is_narrow() ? 4 : 2;
    const Rect controls = cut_bottom(board, pitch * static_cast<float>(rows) - 8);
    if (const std::string motd = session.welcome() ? session.welcome()->motd : ""; !motd.empty()) {
        ui.paragraph(cut_top(board, ui.height_of(motd, small_size, board.width), 6), motd,
                     plain(small_size, Align::left, palette::gold));
    }
    ui.panel(board);
    if (rooms_.empty()) empty_list(ui, board, "No room is open yet.\nQuick join opens one.", app_.animation_seconds());
    ui.list(board.inset(10), "rooms", static_cast<int>(rooms_.size()), 54, [&](const ListRow& row) {
        show_room(ui, row.area, rooms_[row.index]);
        if (row.chosen) enter(session, rooms_[row.index].name);
    });
    show_controls(ui, {controls, pitch - 8, 8}, session);
    return footer(ui);
}

void RoomsPage::show_controls(Ui& ui, Column rows, Session& session) {
    rows.split(ui.is_narrow() ? 1 : 3);
    if (ui.button(rows.next(), "Quick join", {Tone::primary, true, 19})) {
        client_.join(session, request_for("", JoinPolicy::join_or_open));
    }
    ui.prefer_last();
    if (ui.is_narrow()) rows.split(2);
    const bool may_open = session.welcome() && session.room_list() &&
                          session.room_list()->total - std::ranges::count(rooms_, true, &RoomSummary::standing) <
                              session.welcome()->max_rooms;
    if (ui.button(rows.next(), "Open a new room…", {Tone::normal, may_open}))
        open_new_room_dialog(session.welcome()->defaults);
    if (ui.button(rows.next(), "Leaderboard")) app_.open(make_leaderboard(app_, &client_));
    rows.split(ui.is_narrow() ? 1 : 3 - static_cast<int>(ui.is_touch()));
    name_.show(app_, ui, rows.next());
    if (ui.is_narrow() && !ui.is_touch()) rows.split(2);
    choose_wish(ui, rows.next(), "Join as", client_.plan().wish);
    choose_player_count(app_, ui, rows);
}

JoinRequest RoomsPage::request_for(const std::string& room, JoinPolicy policy) const {
    return {room, "", policy, client_.plan().wish, false, std::nullopt};
}

void RoomsPage::enter(Session& session, const std::string& room) {
    client_.join(session, request_for(room, JoinPolicy::join_only));
}

void RoomsPage::open_new_room_dialog(const RoomOptions& defaults) {
    JoinRequest blank = request_for("", JoinPolicy::open_only);
    blank.options = defaults;
    app_.open(make_overlay(app_, [&app = app_, &client = client_, request = blank](Ui& ui) mutable {
        Column rows = dialog(ui, "A new room", "", 5);
        bool open = ui.field(rows.next(), "Name", request.room, {max_name_length, "Any"});
        open |= ui.field(rows.next(), "Password", request.password,
                         {max_typed_password, "None", app.settings().streamer_mode});
        choose_mode(ui, rows.next(), request.options->game.mode);
        choose_rule_set(ui, rows.next(), request.options->game.rule_set);
        const Rect buttons = rows.next();
        if (ui.button(part_of(buttons, 0, 2), "Cancel") || ui.back()) return false;
        open |= ui.button(part_of(buttons, 1, 2), "Open it", {Tone::primary});
        if (open) client.join(*client.session(), request);
        return !open;
    }));
}

}  // namespace gobblenet::screens
