#include "client/screens/room/people_grid.hpp"

#include <algorithm>

#include "client/screens/app.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/room/person_dialogs.hpp"
#include "client/screens/room/room_dialogs.hpp"
#include "client/view/art/characters.hpp"
#include "common/game/step.hpp"

namespace gobblenet::screens {
namespace {

Role role_of(const RoomInfo& room, Seat seat) {
    return seats_have_roles(room.options.game.mode) && seat >= classic_runner_seats ? Role::ghost : Role::runner;
}

void show_free_seat(Ui& ui, const Rect& row, const RoomInfo& room, Seat seat) {
    const bool ghost = role_of(room, seat) == Role::ghost;
    ui.picture([row](Canvas& canvas) { canvas.rounded_outline(row, 9, 1, palette::panel_edge.faded(0.7F)); });
    const char* open = seats_have_roles(room.options.game.mode) ? "Free runner" : "Free seat";
    const char* label = room.options.locked ? "Locked" : open;
    ui.text(row, ghost ? "Computer ghost" : label, plain(13, Align::centre, palette::dim_text.faded(0.65F)));
}

std::string remark_on(const PersonInfo& person) {
    if (person.id == nobody) return capitalised(skill_names[static_cast<std::size_t>(person.skill)]) + " bot";
    if (person.reconnecting) return "Offline";
    if (person.idle) return "Away";
    if (person.on_probation) return "Let in?";
    if (person.queue_place > 0) return "Queue: " + std::to_string(person.queue_place);
    return person.seat == no_seat || person.ping_ms == 0 ? "" : std::to_string(person.ping_ms) + " ms";
}

std::string own_remark(const App& app, const PersonInfo& person, bool has_room) {
    const std::string remark = remark_on(person);
    if (!has_room || remark.empty()) return "You";
    return app.settings().name.empty() && remark.ends_with("ms") ? "You · choose to rename" : "You · " + remark;
}

// Takes their room from the right of the line.
void show_marks(Ui& ui, Rect& words, const PersonInfo& person, const Session& session, float radius) {
    const auto add_mark = [&](Icon which, Colour colour) {
        icon(ui, which, cut_right(words, 20, 0).centre(), radius, colour);
    };
    if (person.ready && person.id != nobody) add_mark(Icon::check, palette::good);
    if (person.id == session.room()->owner && person.id != nobody) add_mark(Icon::crown, palette::gold);
    if (person.moderator) add_mark(Icon::eye, palette::accent);
    for (int step = 0; step < person.handicap; ++step) {
        ui.picture(
            [place = cut_right(words, 12, 0).centre()](Canvas& canvas) { view::draw_help_sign(canvas, place, 6); });
    }
    if (session.is_muted(person.id)) add_mark(Icon::muted, palette::danger);
}

std::string row_id(const PersonInfo& person) {
    return person.id == nobody ? "bot " + std::to_string(person.seat) : "person " + std::to_string(person.id);
}

void show_person(App& app, GameClient& client, Ui& ui, const Rect& row, const PersonInfo& person,
                 const Session& session) {
    const RoomInfo& room = *session.room();
    const bool own = room.is_own(person.id);
    if (ui.row(row, row_id(person), own ? Tone::chosen : Tone::normal, person.id != nobody || room.is_owner())) {
        const auto player = std::ranges::find(room.own, person.id, &PersonInfo::id) - room.own.begin();
        own ? open_own_seat(app, client, static_cast<int>(player)) : open_person(app, client, person);
    }
    const bool two_lines = row.height > 40;
    const bool large = two_lines && row.width > 220;
    const float radius = large ? 19 : 12;
    Rect words = slice_of(row, 0, row.width - 6);
    const Vec face = cut_left(words, large ? 62 : 36, 0).centre() + Vec{1, 0};
    show_portrait(ui, room, person, face, radius, person.ready ? app.animation_seconds() * 0.4F : 0);

    // On a small tile the marks share the lower line, so that the name has the upper one to itself.
    if (two_lines) words = Rect::around(words.centre(), {words.width, large ? 42.F : 36.F});
    const bool stacked = two_lines && !large;
    const Rect upper = stacked ? cut_top(words, 20, 0) : Rect();
    show_marks(ui, words, person, session, stacked ? 7 : 8);

    const std::string remark = own && two_lines ? own_remark(app, person, large) : remark_on(person);
    const Colour ink = person.reconnecting || person.idle ? palette::danger : palette::dim_text;
    if (two_lines) {
        ui.text(large ? cut_top(words, 24, 0) : upper, person.name, plain(large ? 18 : 13));
        ui.text(words, remark, plain(12, Align::left, ink));
    } else {
        ui.text(cut_right(words, ui.context().canvas.text_width(remark, 12) + 2, 4), remark,
                plain(12, Align::right, ink));
        ui.text(words, person.name, plain(14));
    }
}

}  // namespace

int tile_count(const RoomInfo& room, bool spectators) {
    if (spectators) return static_cast<int>(room.watchers.size());
    return std::min(seat_count(make_rules(room.options.game)), room.players.size() < 8 ? 8 : max_seats);
}

void show_people(App& app, GameClient& client, Ui& ui, const Session& session, const PeopleGrid& grid) {
    const RoomInfo& room = *session.room();
    const std::vector<PersonInfo>& people = grid.spectators ? room.watchers : room.players;
    const bool by_number = !grid.spectators && seats_have_roles(room.options.game.mode);
    const int per_column = std::max(1, (grid.tiles + grid.columns - 1) / grid.columns);
    const float pitch = (grid.area.height + 3) / static_cast<float>(per_column);
    for (int tile = 0; tile < std::min(grid.tiles, tile_count(room, grid.spectators)); ++tile) {
        const Rect row{grid.area.x, grid.area.y + pitch * static_cast<float>(tile % per_column), grid.area.width,
                       pitch - 3};
        const Rect place = part_of(row, tile / per_column, grid.columns, 5);
        const auto person = by_number ? std::ranges::find(people, tile, &PersonInfo::seat)
                                      : people.begin() + std::min<std::ptrdiff_t>(tile, std::ssize(people));
        if (person == people.end()) {
            show_free_seat(ui, place, room, tile);
        } else {
            show_person(app, client, ui, place, *person, session);
        }
    }
}

void show_portrait(Ui& ui, const RoomInfo& room, const PersonInfo& person, Vec centre, float radius, float seconds) {
    if (person.seat == no_seat) {
        icon(ui, Icon::eye, centre, std::max(9.F, radius * 0.7F), palette::dim_text);
        return;
    }
    ui.picture([=, role = role_of(room, person.seat), colour = person.colour](Canvas& canvas) {
        view::draw_portrait(canvas, role, colour, centre, radius, seconds);
    });
}

}  // namespace gobblenet::screens
