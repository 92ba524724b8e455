#include "client/screens/rooms_page.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/choices.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/furniture.hpp"
#include "client/screens/menus.hpp"
#include "client/screens/steady_order.hpp"
#include "client/screens/visit.hpp"
#include "client/screens/words.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

void show_room(Ui& ui, const view::Rect& row, const RoomSummary& room) {
    ui.text(slice_of(row, 16, 250), room.name, plain(18));
    if (room.has_password) icon(ui, Icon::lock, row.at(0, 0.5F) + view::Vec{284, 0}, 9, view::palette::gold);
    ui.text(slice_of(row, 310, 170), title_of(room.game), plain(15, view::Align::left, view::palette::accent));
    ui.text(slice_of(row, 490, 130),
            room.locked ? "Seats locked" : std::to_string(room.players) + " of " + counted(room.seats, "seat"),
            plain(15));
    if (room.spectators > 0) ui.text(slice_of(row, 630, 120), std::to_string(room.spectators) + " watching", dim());
    ui.text(slice_of(row, -116, 100), room.playing ? "Playing" : "In the lobby",
            plain(small_size, view::Align::right, room.playing ? view::palette::gold : view::palette::good));
}

}  // namespace

void RoomsPage::update(session::Session& session) {
    if (app_.now() >= next_listing_) {
        session.list_rooms();
        next_listing_ = app_.now() + std::chrono::seconds(2);
    }
    if (!session.room_list()) return;
    refresh_in_place(rooms_, session.room_list()->rooms, [](const auto& a, const auto& b) { return a.name == b.name; });
    if (std::exchange(may_skip_, false) && rooms_.size() == 1) enter(session, rooms_.front().name);
}

bool RoomsPage::show(Ui& ui, session::Session& session) {
    ui.page("Rooms");
    const int total = session.room_list() ? session.room_list()->total : 0;
    heading(ui, session.welcome() ? session.welcome()->server_name : "Rooms", counted(total, "room"));
    const view::Rect board{page_body.x, page_body.y, page_body.width, 318};
    ui.panel(board);
    if (rooms_.empty()) {
        lookout(ui, board.at(0.5F, 0.38F), app_.animation_seconds());
        ui.text(board.shifted({0, 60}), "No room is open yet. Quick join opens one.", dim(18, view::Align::centre));
    }
    for (const ListRow& row : ui.list(board.inset(12), "rooms", static_cast<int>(rooms_.size()), 45)) {
        show_room(ui, row.area, rooms_[row.index]);
        if (row.chosen) enter(session, rooms_[row.index].name);
    }

    Column rows({page_body.x, 406, page_body.width, 0}, 42, 10);
    view::Rect row = rows.next();
    if (ui.button(part_of(row, 0, 3), "Quick join", {Tone::primary, true, 19}))
        visit_.join(session, request_for("", JoinPolicy::join_or_open));
    ui.prefer_last();
    const bool may_open = session.welcome() && session.room_list() && total < session.welcome()->max_rooms;
    if (ui.button(part_of(row, 1, 3), "Open a new room…", {Tone::normal, may_open})) {
        open_new_room_dialog(session.welcome()->defaults);
    }
    if (ui.button(part_of(row, 2, 3), "Leaderboard")) app_.open(make_leaderboard(app_, &visit_));
    row = rows.next();
    name_.show(app_, ui, part_of(row, 0, 3));
    choose_wish(ui, part_of(row, 1, 3), "Join as", visit_.plan().wish);
    choose_player_count(ui, part_of(row, 2, 3), visit_.plan().two_players);
    return footer(ui);
}

JoinRequest RoomsPage::request_for(const std::string& room, JoinPolicy policy) const {
    return {room, "", policy, visit_.plan().wish, false, std::nullopt};
}

void RoomsPage::enter(session::Session& session, const std::string& room) {
    visit_.join(session, request_for(room, JoinPolicy::join_only));
}

void RoomsPage::open_new_room_dialog(const RoomOptions& defaults) {
    JoinRequest blank = request_for("", JoinPolicy::open_only);
    blank.options = defaults;
    app_.open(make_overlay(app_, [&app = app_, &visit = visit_, request = blank](Ui& ui) mutable {
        Column rows = dialog(ui, "A new room", "", 5);
        bool open = ui.field(rows.next(), "Name", request.room, {max_name_length, "Any"});
        open |= ui.field(rows.next(), "Password", request.password,
                         {max_typed_password, "None", app.settings().streamer_mode});
        choose_mode(ui, rows.next(), request.options->game.mode);
        choose_rule_set(ui, rows.next(), request.options->game.rule_set);
        const view::Rect buttons = rows.next();
        if (ui.button(part_of(buttons, 0, 2), "Cancel") || ui.back()) return false;
        open |= ui.button(part_of(buttons, 1, 2), "Open it", {Tone::primary});
        if (open) visit.join(*visit.session(), request);
        return !open;
    }));
}

}  // namespace gobblenet::screens
