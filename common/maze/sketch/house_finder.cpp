#include "common/maze/sketch/house_finder.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "common/maze/placement.hpp"

namespace gobblenet::inline maze {
namespace {

constexpr int usual_bob = 3;  // The most that stays within a tile.
constexpr int deepest_hearth = 5;
constexpr int largest_hollow = 48;

// Right or down, whichever runs along a door that ghosts leave in this direction.
Direction across(Direction exit) {
    return is_horizontal(exit) ? Direction::down : Direction::right;
}

template <typename Predicate>
TileSet flood_fill(Tile first, Predicate belongs) {
    TileSet tiles;
    for (std::vector<Tile> pending{first}; !pending.empty();) {
        const Tile tile = pending.back();
        pending.pop_back();
        if (tiles.has(tile) || !belongs(tile)) continue;
        tiles.insert(tile);
        for (const Direction direction : all_directions) pending.push_back(moved(tile, direction));
    }
    return tiles;
}

class HouseFinder {
public:
    HouseFinder(Sketch& sketch, const Corridors& corridors, const TileSet& reached)
        : sketch_(sketch), corridors_(corridors), reached_(reached) {}

    void run() {
        const TileSet doors = sketch_.tiles_of(Terrain::door);
        doors.for_each([&](Tile door) { try_door(door); });
        if (!sketch_.plan.house) cut_door();
        if (!sketch_.plan.house) doors.for_each([&](Tile door) { hollow_out_behind(door); });
        if (sketch_.plan.house) return;
        const TileSet drawn = doors | sketch_.tiles_of(Terrain::house);
        if (drawn.count() == 0) return;
        drawn.for_each([&](Tile tile) {
            if (!sketch_.forgiving || joins_corridors(tile)) {
                throw MazeError(tile, "a house is a closed room with a door between it and a corridor; this is not");
            }
            sketch_.at(tile) = {};
        });
        sketch_.notes.push_back({"no door leads from a corridor into a closed room, so the maze has no house", drawn});
    }

private:
    bool is_room(Tile tile) const {
        return sketch_.terrain(tile) == Terrain::house || (is_floor(sketch_.terrain(tile)) && !reached_.has(tile));
    }

    bool joins_corridors(Tile tile) const {
        return std::ranges::any_of(all_directions, [&](Direction way) {
            return reached_.has(moved(tile, way)) && reached_.has(moved(tile, opposite(way)));
        });
    }

    TileSet room_around(Tile first) const {
        return flood_fill(first, [&](Tile tile) { return is_room(tile); });
    }

    bool is_deep_in_wall(Tile tile) const {
        return sketch_.terrain(tile) == Terrain::wall && std::ranges::none_of(all_directions, [&](Direction way) {
                   const Tile next = moved(tile, way);
                   return !sketch_.contains(next) || reached_.has(next) || reached_.has(moved(next, clockwise(way)));
               });
    }

    // A map that labels only its corridors leaves the house as a solid block.
    void hollow_out_behind(Tile door) {
        for (const Direction exit : all_directions) {
            if (sketch_.plan.house || !reached_.has(moved(door, exit))) continue;
            const TileSet room =
                flood_fill(moved(door, opposite(exit)), [&](Tile tile) { return is_deep_in_wall(tile); });
            if (room.count() == 0 || room.count() > largest_hollow) continue;
            room.for_each([&](Tile tile) { sketch_.at(tile) = {.terrain = Terrain::house}; });
            try_door(door);
            sketch_.notes.push_back({"the block behind the door was hollowed out to make the ghosts' house", room});
        }
    }

    // The first tile of the room, if this door tile leads from one to a corridor.
    std::optional<Tile> behind(Tile door, Direction exit) const {
        if (sketch_.terrain(door) != Terrain::door || !reached_.has(moved(door, exit))) return std::nullopt;
        while (sketch_.terrain(door) == Terrain::door) door = moved(door, opposite(exit));
        return is_room(door) ? std::optional(door) : std::nullopt;
    }

    void try_door(Tile door) {
        for (const Direction exit : all_directions) {
            const std::optional<Tile> inside = behind(door, exit);
            if (!inside) continue;
            room_around(*inside).for_each([&](Tile tile) { sketch_.at(tile) = {.terrain = Terrain::house}; });
            if (!sketch_.plan.house) sketch_.plan.house = house_at(door, exit);
        }
    }

    // The door's line runs through the middle of the door that starts at `first`.
    House house_at(Tile first, Direction exit) const {
        const Direction along_door = across(exit);
        int width = 1;
        while (behind(moved(first, along_door, width), exit)) ++width;
        const Tile door = moved(first, along_door, (width - 1) / 2);
        const Tile step = moved(door, exit);
        const Tile inside = *behind(door, exit);
        int depth = 1;
        while (depth < deepest_hearth && is_indoors(sketch_.plan, centre_of(moved(inside, exit, -depth)))) ++depth;

        House narrow{.door_step = centre_of(step),
                     .exit = exit,
                     .step_heading = way_off(step, opposite(along_door)),
                     .hearth = moved(centre_of(inside), exit, (1 - depth) * tile_size / 2),
                     .bob = depth > 1 ? usual_bob : 1};
        House wide = narrow;
        wide.door_step = moved(narrow.door_step, along_door, tile_size / 2);
        wide.hearth = moved(narrow.hearth, along_door, tile_size / 2);
        wide.step_heading = opposite(along_door);
        const Tile beside = moved(door, along_door);
        const bool is_wide = width % 2 == 0 && behind(beside, exit) == moved(inside, along_door) &&
                             corridors_.exits(step).has(along_door) &&
                             corridors_.exits(moved(beside, exit)).has(wide.step_heading) &&
                             seat_fits(sketch_.plan, wide, moved(centre_of(inside), along_door, tile_size / 2));
        return is_wide ? wide : narrow;
    }

    Direction way_off(Tile step, Direction preferred) const {
        while (!corridors_.exits(step).has(preferred)) preferred = clockwise(preferred);
        return preferred;
    }

    TileSet doorless_room() const {
        std::vector<Tile> clues;
        sketch_.tiles_of(Terrain::house).for_each([&](Tile tile) { clues.push_back(tile); });
        clues.insert(clues.end(), sketch_.marks.ghosts.begin(), sketch_.marks.ghosts.end());
        const auto clue = std::ranges::find_if(clues, [&](Tile tile) { return is_room(tile); });
        return clue == clues.end() ? TileSet{} : room_around(*clue);
    }

    // Opens the middle of the first side that has a corridor just beyond it, the top by preference.
    void cut_door() {
        const TileSet room = doorless_room();
        for (const Direction exit : all_directions) {
            std::vector<Tile> spots;
            room.for_each([&](Tile tile) {
                const Tile next = moved(tile, exit);
                if (reached_.has(next) && room.has(moved(tile, opposite(exit)))) spots.push_back(tile);
                if (sketch_.terrain(next) == Terrain::wall && reached_.has(moved(next, exit))) spots.push_back(next);
            });
            if (spots.empty()) continue;
            std::ranges::sort(spots, {}, [&](Tile spot) {
                return is_horizontal(exit) ? std::pair(spot.y, spot.x) : std::pair(spot.x, spot.y);
            });
            const Tile door = spots[(spots.size() - 1) / 2];
            sketch_.at(door) = {.terrain = Terrain::door};
            const Tile beside = spots[spots.size() / 2];
            if (beside == moved(door, across(exit))) sketch_.at(beside) = {.terrain = Terrain::door};
            try_door(door);
            sketch_.notes.push_back(
                {"the ghosts' house had no door, so it was given one", sketch_.tiles_of(Terrain::door)});
            return;
        }
    }

    Sketch& sketch_;
    const Corridors& corridors_;
    const TileSet& reached_;
};

// Spots a whole number of tiles from the hearth: its own row first, from the middle outwards.
std::vector<Pixel> possible_seats(const Sketch& sketch) {
    House house = *sketch.plan.house;
    house.bob = usual_bob;
    std::vector<Pixel> seats;
    for (const int back : {0, 1, -1, 2, -2}) {
        for (const int aside : {0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6}) {
            const Pixel seat =
                moved(moved(house.hearth, house.exit, -back * tile_size), across(house.exit), aside * tile_size);
            const bool in_room = sketch.terrain(tile_of(moved(seat, house.exit, usual_bob))) == Terrain::house;
            if (in_room && seat_fits(sketch.plan, house, seat)) seats.push_back(seat);
        }
    }
    return seats;
}

}  // namespace

void find_house(Sketch& sketch, const Corridors& corridors, const TileSet& reached) {
    HouseFinder(sketch, corridors, reached).run();
}

void add_seats(Sketch& sketch) {
    std::vector<Start>& starts = sketch.plan.ghost_starts;
    const Direction exit = sketch.plan.house->exit;
    const std::vector<Pixel> seats = possible_seats(sketch);
    // The first ghosts sit clear of each other; later ones squeeze in between.
    for (const int spacing : {2 * tile_size, tile_size}) {
        for (const Pixel seat : seats) {
            const auto crowds = [&](const Start& start) {
                return std::max(std::abs(start.pixel.x - seat.x), std::abs(start.pixel.y - seat.y)) < spacing;
            };
            if (std::ssize(starts) >= max_ghost_starts || std::ranges::any_of(starts, crowds)) continue;
            starts.push_back({seat, seat == sketch.plan.house->hearth ? opposite(exit) : exit});
        }
    }
}

}  // namespace gobblenet::inline maze
