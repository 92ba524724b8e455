#include "common/maze/sketch/places.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "common/maze/placement.hpp"
#include "common/maze/sketch/house_finder.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::inline maze {
namespace {

constexpr int head_start = 10;  // Steps from the ghosts to a derived runner start, where the maze has the room.

template <typename Score>
std::optional<Tile> best_of(const TileSet& tiles, Score score) {
    std::optional<Tile> best;
    int best_score = 0;
    tiles.for_each([&](Tile tile) {
        const int value = score(tile);
        if (best && value <= best_score) return;
        best = tile;
        best_score = value;
    });
    return best;
}

template <typename Predicate>
TileSet preferring(const TileSet& tiles, Predicate is_preferred) {
    TileSet preferred;
    tiles.for_each([&](Tile tile) {
        if (is_preferred(tile)) preferred.insert(tile);
    });
    return preferred.count() > 0 ? preferred : tiles;
}

void repeat_up_to(std::vector<Start>& starts, int count) {
    for (std::size_t next = 0; std::ssize(starts) < count; ++next) starts.push_back(starts[next]);
}

class PlaceChooser {
public:
    PlaceChooser(Sketch& sketch, const Corridors& corridors, const TileSet& reached)
        : sketch_(sketch), plan_(sketch.plan), corridors_(corridors), reached_(reached) {}

    void run() {
        add_energizers();
        plain_ = preferring(reached_, [&](Tile tile) {
            const Cell& cell = sketch_.at(tile);
            return cell.terrain == Terrain::floor && cell.item != Item::energizer && cell.one_way == Direction::none;
        });
        for (const Pixel pixel : marked(sketch_.marks.runners, runner_start_count, "runner start")) add_runner(pixel);
        add_marked_ghosts();
        if (plan_.house) fill_house();
        if (runners_.empty()) add_runner(centre_of(*nearest_of(safe_tiles(), {middle().x, plan_.height * 3 / 4})));
        if (plan_.ghost_starts.empty()) gather_ghosts_far_away();
        repeat_up_to(plan_.ghost_starts, personality_count);
        spread_runners();
        place_fruit();
        place_portals();
        plan_.scatter_targets = {{{plan_.width - 3, -4}, {2, -4}, {plan_.width - 1, plan_.height}, {0, plan_.height}}};
    }

private:
    Tile middle() const { return {(plan_.width - 1) / 2, (plan_.height - 1) / 2}; }

    // Opposite corners come in pairs, so that any even number of these is well spread.
    std::array<Tile, 4> corners() const {
        return {{{0, 0}, {plan_.width - 1, plan_.height - 1}, {plan_.width - 1, 0}, {0, plan_.height - 1}}};
    }

    int steps(const Corridors::Distances& distances, Tile tile) const { return distances[corridors_.index_of(tile)]; }

    // A seat in the house counts as the door step.
    Corridors::Distances distances_from(const std::vector<Start>& starts) const {
        Corridors::Distances distances(corridors_.tile_count(), Maze::unreachable);
        for (const Start& start : starts) {
            corridors_.add_source(distances,
                                  tile_of(is_indoors(plan_, start.pixel) ? plan_.house->door_step : start.pixel));
        }
        return distances;
    }

    void add_energizers() {
        if (sketch_.tiles_of(Item::energizer).count() > 0) return;
        TileSet dots = sketch_.tiles_of(Item::dot);
        constexpr std::array dots_needed{8, 16, 48, 48};
        std::size_t added = 0;
        for (const int total = dots.count(); added < dots_needed.size() && total >= dots_needed[added]; ++added) {
            const Tile tile = *nearest_of(dots, corners()[added]);
            sketch_.at(tile).item = Item::energizer;
            dots.erase(tile);
        }
        if (added == 0) return;
        sketch_.notes.push_back(
            {"no energizers were recognised, so the corner dots made way for " + counted(added, "energizer"),
             sketch_.tiles_of(Item::energizer)});
    }

    bool straddles_axis(const std::vector<Tile>& marks, Tile left) const {
        const Tile right = moved(left, Direction::right);
        return right.x * 2 == plan_.width && std::ranges::count(marks, left) > 0 &&
               std::ranges::count(marks, right) > 0 && corridors_.exits(left).has(Direction::right) &&
               corridors_.exits(right).has(Direction::left);
    }

    std::vector<Pixel> marked(const std::vector<Tile>& marks, int limit, const std::string& noun) {
        std::vector<Pixel> pixels;
        for (const Tile tile : marks) {
            if (straddles_axis(marks, moved(tile, Direction::left))) continue;
            if (std::ssize(pixels) == limit) {
                sketch_.notes.push_back(
                    {"a maze has room for " + counted(limit, noun) + "; the later ones are unused"});
                for (auto unused = std::ranges::find(marks, tile); unused != marks.end(); ++unused) {
                    sketch_.notes.back().tiles.insert(*unused);
                }
                break;
            }
            pixels.push_back(moved(centre_of(tile), Direction::right, straddles_axis(marks, tile) ? tile_size / 2 : 0));
        }
        return pixels;
    }

    // Sideways if that is open, and away from the axis, so that mirrored starts are mirror images.
    Start start_at(Pixel pixel) const {
        const Tile tile = tile_of(pixel);
        if (pixel != centre_of(tile)) return {pixel, Direction::left};
        const Direction outwards = tile.x > middle().x ? Direction::right : Direction::left;
        const std::array choices{outwards, opposite(outwards), Direction::up, Direction::down};
        return {pixel, *std::ranges::find_if(choices, [&](Direction way) { return corridors_.exits(tile).has(way); })};
    }

    void add_runner(Pixel pixel) { runners_.push_back(start_at(pixel)); }

    void add_marked_ghosts() {
        std::vector<Start> seated;
        for (const Pixel pixel : marked(sketch_.marks.ghosts, max_ghost_starts, "ghost start")) {
            if (!is_indoors(plan_, pixel)) {
                plan_.ghost_starts.push_back(start_at(pixel));
            } else if (seat_fits(plan_, *plan_.house, pixel)) {
                seated.push_back({pixel, plan_.house->exit});
            } else {
                sketch_.notes.push_back({"moved a ghost that had no straight way to the house door"});
                sketch_.notes.back().tiles.insert(tile_of(pixel));
            }
        }
        plan_.ghost_starts.insert(plan_.ghost_starts.end(), seated.begin(), seated.end());
    }

    void fill_house() {
        const House& house = *plan_.house;
        if (plan_.ghost_starts.empty()) plan_.ghost_starts.push_back({house.door_step, house.step_heading});
        add_seats(sketch_);
    }

    TileSet safe_tiles() const {
        if (plan_.ghost_starts.empty()) return plain_;
        const Corridors::Distances from_ghosts = distances_from(plan_.ghost_starts);
        const auto lead = [&](Tile tile) { return steps(from_ghosts, tile); };
        const int enough = std::min(head_start, (lead(*best_of(plain_, lead)) + 1) / 2);
        return preferring(plain_, [&](Tile tile) { return lead(tile) >= enough; });
    }

    void gather_ghosts_far_away() {
        const Corridors::Distances from_runners = distances_from(runners_);
        const auto lead = [&](Tile tile) { return steps(from_runners, tile); };
        const Tile den = *best_of(plain_, lead);
        const Corridors::Distances from_den = corridors_.distances_from(den);
        TileSet free = preferring(plain_, [&](Tile tile) { return lead(tile) * 4 >= lead(den) * 3; });
        while (std::ssize(plan_.ghost_starts) < max_ghost_starts) {
            const auto tile = best_of(free, [&](Tile candidate) { return -steps(from_den, candidate); });
            if (!tile) break;
            plan_.ghost_starts.push_back(start_at(centre_of(*tile)));
            free.erase(*tile);
            for (const Direction direction : all_directions) free.erase(moved(*tile, direction));
        }
    }

    // Each further start is as far as can be from those before it.
    void spread_runners() {
        const TileSet safe = safe_tiles();
        Corridors::Distances from_runners = distances_from(runners_);
        const auto room = [&](Tile tile) { return steps(from_runners, tile); };
        while (std::ssize(runners_) < runner_start_count) {
            const Tile tile = *best_of(safe, room);
            if (room(tile) < 2) break;
            add_runner(centre_of(tile));
            corridors_.add_source(from_runners, tile);
        }
        repeat_up_to(runners_, runner_start_count);
        std::ranges::copy(runners_, plan_.runner_starts.begin());
    }

    // Behind the house, or else in the middle of the maze.
    void place_fruit() {
        if (const auto pixels = marked(sketch_.marks.fruit, 1, "fruit spot"); !pixels.empty()) {
            plan_.fruit = pixels.front();
            return;
        }
        Tile anchor = middle();
        if (plan_.house) {
            anchor = tile_of(plan_.house->hearth);
            while (is_indoors(plan_, centre_of(anchor))) anchor = moved(anchor, opposite(plan_.house->exit));
        }
        const TileSet free = preferring(plain_, [&](Tile tile) { return tile != tile_of(runners_.front().pixel); });
        plan_.fruit = centre_of(*nearest_of(free, anchor));
    }

    void place_portals() {
        for (const Pixel pixel : marked(sketch_.marks.portals, max_portals, "portal")) {
            plan_.portals.push_back(tile_of(pixel));
        }
        if (!plan_.portals.empty()) return;
        for (const Tile corner : corners()) {
            const Tile tile = *nearest_of(reached_, corner);
            if (std::ranges::count(plan_.portals, tile) == 0) plan_.portals.push_back(tile);
        }
    }

    Sketch& sketch_;
    MazePlan& plan_;
    const Corridors& corridors_;
    const TileSet& reached_;
    TileSet plain_;  // Where a start can go without handing anyone an advantage.
    std::vector<Start> runners_;
};

}  // namespace

std::optional<Tile> nearest_of(const TileSet& tiles, Tile anchor) {
    return best_of(tiles, [&](Tile tile) { return -squared_distance(tile, anchor); });
}

void choose_places(Sketch& sketch, const Corridors& corridors, const TileSet& reached) {
    PlaceChooser(sketch, corridors, reached).run();
}

}  // namespace gobblenet::inline maze
