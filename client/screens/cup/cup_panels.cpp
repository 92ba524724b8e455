#include "client/screens/cup/cup_panels.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>
#include <vector>

#include "client/screens/components/decorations.hpp"
#include "client/screens/components/words.hpp"
#include "client/view/art/characters.hpp"
#include "client/view/canvas/motion.hpp"

namespace gobblenet::screens {
namespace {

// The best that fit, but never without the player's own.
std::vector<CupEntry> entries_that_fit(const Cup& cup, const RoomInfo& room, int most) {
    std::vector<CupEntry> entries = cup.entries;
    for (auto index = std::ssize(entries) - 1; index >= 0 && std::ssize(entries) > most; --index) {
        if (!room.is_own(entries[index].person)) entries.erase(entries.begin() + index);
    }
    return entries;
}

// For each entry, its row before the last match. Newcomers rise from the bottom.
std::vector<int> earlier_rows(const std::vector<CupEntry>& entries) {
    std::vector<int> order(entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int index) {
        return std::tuple(entries[index].previous_place == 0, entries[index].previous_place, index);
    });
    std::vector<int> rows(entries.size());
    for (int row = 0; row < std::ssize(order); ++row) rows[order[row]] = row;
    return rows;
}

void show_cup_entry(Ui& ui, const Rect& row, const CupEntry& entry, bool own, float counted_up) {
    const float size = std::clamp(std::round(std::min(row.height * 0.52F, row.width / 19)), 11.F, 24.F);
    const bool leads = entry.place == 1 && counted_up >= 1;
    ui.picture([=](Canvas& canvas) {
        canvas.rounded_rect(row, 8, leads ? palette::gold.darker(0.72F) : palette::panel.lighter(0.06F));
        if (own) canvas.rounded_outline(row, 8, 1.5F, palette::good);
    });
    Rect rest = slice_of(row, 2, row.width - 10);
    const int place = counted_up < 1 ? entry.previous_place : entry.place;
    ui.text(cut_left(rest, size * 1.7F, 0), place > 0 ? std::to_string(place) : "", dim(size, Align::centre));
    ui.picture([face = cut_left(rest, size * 1.6F, 4).centre(), colour = entry.colour, size](Canvas& canvas) {
        view::draw_portrait(canvas, Role::runner, colour, face, size * 0.7F, 0);
    });
    const int to_come = static_cast<int>(std::ceil(static_cast<float>(entry.gained) * (1 - counted_up)));
    ui.text(cut_right(rest, size * 2.1F, 0), std::to_string(entry.points - to_come),
            plain(size, Align::right, leads ? palette::gold : palette::text));
    if (entry.gained > 0 && row.width > 200) {
        ui.text(cut_right(rest, size * 2.2F, 0), "+" + std::to_string(entry.gained),
                plain(std::max(11.F, std::round(size * 0.8F)), Align::right, palette::good));
    }
    ui.text(rest, entry.name + (entry.person == nobody ? " (bot)" : ""), plain(size));
}

std::array<int, games_on_offer> votes_in(const RoomInfo& room) {
    std::array<int, games_on_offer> votes{};
    for (const PersonInfo& person : room.players) {
        if (person.next_game > 0) ++votes[person.next_game - 1];
    }
    return votes;
}

// Corridors as light lines on the dark, which stay readable at two pixels a tile.
void draw_maze_picture(Canvas& canvas, const Rect& area, const GameOffer& offer, Colour colour) {
    const int height = static_cast<int>(offer.tiles.size()) / offer.width;
    const Vec tiles = Vec::of(offer.width, height);
    const float side = std::min(area.width / tiles.x, area.height / tiles.y);
    const Rect picture = Rect::around(area.centre(), tiles * side);
    canvas.rounded_rect(picture, 4, palette::night);
    const Canvas::Scope scope(canvas, {picture.x + side / 2, picture.y + side / 2}, side);
    const auto tile_at = [&](int x, int y) {
        return x < offer.width && y < height ? offer.tiles[y * offer.width + x] : '#';
    };
    for (int index = 0; index < offer.width * height; ++index) {
        const int x = index % offer.width;
        const int y = index / offer.width;
        if (tile_at(x, y) == '#') continue;
        const Vec corner = Vec::of(x, y) - Vec{0.3F, 0.3F};
        canvas.rect({corner.x, corner.y, tile_at(x + 1, y) == '#' ? 0.6F : 1.F, 0.6F}, colour);
        if (tile_at(x, y + 1) != '#') canvas.rect({corner.x, corner.y, 0.6F, 1.F}, colour);
    }
    for (int index = 0; index < offer.width * height; ++index) {
        if (offer.tiles[index] == 'o')
            canvas.circle(Vec::of(index % offer.width, index / offer.width), 0.9F, palette::white);
    }
}

void show_voters(Ui& ui, const Rect& line, const RoomInfo& room, int offer) {
    std::vector<int> colours;
    for (const PersonInfo& person : room.players) {
        if (person.next_game == offer + 1) colours.push_back(person.colour);
    }
    ui.picture(
        [line, colours](Canvas& canvas) {
            const auto count = static_cast<float>(colours.size());
            const float pitch = std::min(line.height + 2, (line.width - line.height) / std::max(1.F, count - 1));
            Vec place = line.centre() - Vec{pitch * (count - 1) / 2, 0};
            for (const int colour : colours) {
                view::draw_portrait(canvas, Role::runner, colour, place, line.height / 2, 0);
                place.x += pitch;
            }
        },
        counted(colours.size(), "vote"));
}

void show_podium_step(Ui& ui, Rect column, const CupEntry& entry, float risen, float seconds) {
    const int step = std::clamp(entry.place - 1, 0, 2);
    const float radius = std::min(column.width * 0.3F, column.height * 0.13F);
    const float size = std::clamp(std::round(std::min(radius * 0.6F, column.width / 9)), 12.F, 26.F);
    const float most = column.height - radius * 3.3F - size * 1.6F;
    const Rect block = cut_bottom(column, most * (1 - 0.24F * static_cast<float>(step)) * risen, 2);
    const Vec face = cut_bottom(column, radius * 2.2F, 0).centre();
    ui.picture([=, metal = medal_colours[step], colour = entry.colour](Canvas& canvas) {
        canvas.rounded_rect(block, 8, {metal.darker(0.25F), metal.darker(0.7F)});
        canvas.glow(face, radius * 2, view::player_colour(colour).faded(0.3F));
        view::draw_portrait(canvas, Role::runner, colour, face, radius, seconds * 0.4F);
    });
    ui.text(cut_bottom(column, size * 1.6F, 0), entry.name, plain(size, Align::centre));
    if (entry.place == 1) icon(ui, Icon::crown, cut_bottom(column, radius).centre(), radius * 0.5F, palette::gold);
    if (risen < 1) return;
    const Rect words{block.x, block.y + 2, block.width, std::min(block.height - 4, size * 3)};
    ui.text(words, std::to_string(entry.points) + " points", plain(size, Align::centre, palette::white));
}

void draw_confetti(Canvas& canvas, const Rect& window, float seconds) {
    for (int piece = 0; piece < 60; ++piece) {
        const float fall =
            view::fraction(view::scatter(piece, 1) + seconds * (0.07F + 0.08F * view::scatter(piece, 2)));
        const float sway = 14 * view::swing(seconds * 0.4F + view::scatter(piece, 3));
        const Canvas::Scope scope(canvas, window.at(view::scatter(piece), fall) + Vec{sway, 0});
        canvas.rotate(seconds * (1 + 2 * view::scatter(piece, 4)));
        view::draw_player_shape(canvas, piece % 8, {}, 4, view::player_colour(piece % 8).faded(0.8F * (1 - fall)));
    }
}

}  // namespace

void show_cup_table(Ui& ui, const Rect& area, const Cup& cup, const RoomInfo& room, float age, float least_pitch) {
    const int most_rows = std::max(1, static_cast<int>((area.height + 3) / least_pitch));
    const int columns = std::ssize(cup.entries) > most_rows ? 2 : 1;
    const std::vector<CupEntry> entries = entries_that_fit(cup, room, most_rows * columns);
    const int rows = std::max(1, (static_cast<int>(entries.size()) + columns - 1) / columns);
    const float pitch = std::min(54.F, (area.height + 3) / static_cast<float>(rows));
    const auto cell = [&](int index) {
        return part_of({area.x, area.y + pitch * static_cast<float>(index % rows), area.width, pitch - 3}, index / rows,
                       columns, 6);
    };
    const float counted_up = view::progress(age, 0.6F, 1.4F);
    const float moved = view::eased(view::progress(age, 1.4F, 2.2F));
    const std::vector<int> before = earlier_rows(entries);
    // The best last, so that whoever climbs passes in front.
    for (int index = static_cast<int>(entries.size()) - 1; index >= 0; --index) {
        const Rect from = cell(before[index]);
        const Rect to = cell(index);
        const Rect row{std::lerp(from.x, to.x, moved), std::lerp(from.y, to.y, moved), to.width, to.height};
        show_cup_entry(ui, row, entries[index], room.is_own(entries[index].person), counted_up);
    }
}

std::optional<int> show_offers(Ui& ui, const Rect& area, const Cup& cup, const RoomInfo& room, bool may_vote) {
    constexpr std::array inks{Colour::rgb(0x3F8CFF), Colour::rgb(0xC070F0), Colour::rgb(0x35C290)};
    const int leader = leading_offer(votes_in(room));
    std::optional<int> chosen;
    for (int index = 0; index < std::ssize(cup.offers); ++index) {
        const GameOffer& offer = cup.offers[index];
        const Rect card = part_of(area, index, games_on_offer, 6);
        if (!may_vote) ui.panel(card, true);
        const Tone tone = room.own.front().next_game == index + 1 ? Tone::chosen : Tone::normal;
        if (may_vote && ui.row(card, "offer " + std::to_string(index), tone)) chosen = index;
        if (may_vote && index == 0) ui.prefer_last();
        const float size = std::clamp(std::round(std::min(card.width, card.height) / 7), 15.F, 30.F);
        Rect inner = card.inset(size * 0.4F);
        ui.text(cut_top(inner, size * 1.3F, 0), title_of(offer.game.mode),
                plain(size, Align::centre, index == leader ? palette::gold : palette::text));
        const float small = std::max(11.F, std::round(size * 0.66F));
        const std::string rules = title_of(offer.game.rule_set);
        const std::string timed = rules + " · 3 min";
        const bool tells_time = offer.game.timed && ui.context().canvas.text_width(timed, small) <= inner.width;
        ui.text(cut_top(inner, size, 3), tells_time ? timed : rules, dim(small, Align::centre));
        show_voters(ui, cut_bottom(inner, size * 1.2F, 4), room, index);
        ui.picture([inner, offer, ink = inks[index]](Canvas& canvas) { draw_maze_picture(canvas, inner, offer, ink); },
                   "The maze " + offer.maze);
    }
    return chosen;
}

void show_podium(Ui& ui, const Rect& area, const Cup& cup, float age, float seconds) {
    constexpr std::array columns{1, 0, 2};
    for (int index = 0; index < std::min(3, static_cast<int>(cup.entries.size())); ++index) {
        const float start = 0.3F + 0.6F * static_cast<float>(2 - index);
        if (age < start) continue;
        const float risen = view::slowing(view::progress(age, start, start + 0.7F));
        show_podium_step(ui, part_of(area, columns[index], 3, 6), cup.entries[index], risen, seconds);
    }
}

void show_confetti(Ui& ui, float seconds) {
    ui.picture([window = ui.context().window, seconds](Canvas& canvas) { draw_confetti(canvas, window, seconds); });
}

std::string cup_headline(const Cup& cup) {
    if (!cup.is_over() || cup.entries.empty())
        return "After match " + std::to_string(cup.played) + " of " + std::to_string(cup.length);
    const auto winners = std::ranges::count(cup.entries, 1, &CupEntry::place);
    if (winners == 2) return cup.entries[0].name + " and " + cup.entries[1].name + " share the cup!";
    return winners > 2 ? std::to_string(winners) + " players share the cup!" : cup.entries[0].name + " wins the cup!";
}

std::string next_game_line(const Cup& cup, const RoomInfo& room) {
    const std::array<int, games_on_offer> votes = votes_in(room);
    const int leader = leading_offer(votes);
    if (leader >= std::ssize(cup.offers)) {
        const std::string maze = room.options.maze.empty() ? "" : " in " + capitalised(room.options.maze);
        return (cup.is_over() ? "Next cup: " : "Next: ") + title_of(room.options.game) + maze;
    }
    const PersonInfo& own = room.own.front();
    const bool has_yet_to_vote = own.seat != no_seat && own.next_game == 0;
    return votes[leader] == 0 || has_yet_to_vote ? "Vote for the next game"
                                                 : "Next, so far: " + title_of(cup.offers[leader].game);
}

}  // namespace gobblenet::screens
