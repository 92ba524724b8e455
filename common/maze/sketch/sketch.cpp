#include "common/maze/sketch/sketch.hpp"

#include <algorithm>
#include <utility>

#include "common/maze/corridors.hpp"
#include "common/maze/sketch/house_finder.hpp"
#include "common/maze/sketch/places.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::inline maze {
namespace {

template <typename Predicate>
TileSet tiles_where(const MazePlan& plan, Predicate matches) {
    TileSet tiles;
    for (int y = 0; y < plan.height; ++y) {
        for (int x = 0; x < plan.width; ++x) {
            if (matches(plan.cells[y * plan.width + x])) tiles.insert({x, y});
        }
    }
    return tiles;
}

TileSet tile_set_of(const std::vector<Tile>& tiles) {
    TileSet set;
    for (const Tile tile : tiles) set.insert(tile);
    return set;
}

TileSet playing_field(const Sketch& sketch) {
    if (sketch.forgiving || sketch.marks.runners.empty()) return main_region(sketch);
    return region_around(sketch, sketch.marks.runners.front());
}

// Floor that nobody can reach is drawn as part of the wall around it.
void wall_up_dead_space(Sketch& sketch, const TileSet& reached) {
    const TileSet floor = tiles_where(sketch.plan, [](const Cell& cell) { return is_floor(cell.terrain); });
    const TileSet dead = floor ^ (floor & reached);
    if (dead.count() == 0) return;
    dead.for_each([&](Tile tile) { sketch.at(tile) = {.item = sketch.at(tile).item}; });
    sketch.notes.push_back({"filled in " + counted(dead.count(), "floor tile") + " that nobody can reach", dead});
}

void keep_marks_within(Sketch& sketch, std::vector<Tile>& marks, const TileSet& allowed, const std::string& noun) {
    const auto is_stray = [&](Tile tile) { return !allowed.has(tile); };
    if (const auto stray = std::ranges::find_if(marks, is_stray); stray != marks.end() && !sketch.forgiving) {
        throw MazeError(*stray, "this " + noun + " is cut off from the runner; open a way to it or remove it");
    }
    const TileSet drawn = tile_set_of(marks);
    if (const std::size_t strays = std::erase_if(marks, is_stray); strays > 0) {
        sketch.notes.push_back(
            {"left out " + counted(strays, noun) + " outside the corridors", drawn ^ (drawn & allowed)});
    }
}

void drop_stray_marks(Sketch& sketch, const TileSet& reached) {
    Marks& marks = sketch.marks;
    keep_marks_within(sketch, marks.runners, reached, "runner start");
    keep_marks_within(sketch, marks.ghosts, reached | sketch.tiles_of(Terrain::house), "ghost start");
    keep_marks_within(sketch, marks.fruit, reached, "fruit spot");
    keep_marks_within(sketch, marks.portals, reached, "portal");
}

void note_crowd_of_energizers(Sketch& sketch) {
    const TileSet energizers = sketch.tiles_of(Item::energizer);
    if (energizers.count() <= std::max(most_likely_marks, sketch.tiles_of(Item::dot).count())) return;
    sketch.notes.push_back({"most of the food is energizers; if those are meant as dots, name them so", energizers});
}

void note_rows_of_portals(Sketch& sketch) {
    const TileSet portals = tile_set_of(sketch.marks.portals);
    const auto is_amid_others = [&](Tile tile) {
        return std::ranges::count_if(all_directions, [&](Direction way) { return portals.has(moved(tile, way)); }) > 1;
    };
    if (std::ranges::none_of(sketch.marks.portals, is_amid_others)) return;
    sketch.notes.push_back({"some portals stand in a row; if those are meant as walls, name them so", portals});
}

TileSet tiles_reached(const Corridors& corridors, const TileSet& field, Tile start) {
    const Corridors::Distances distances = corridors.tour(start);
    TileSet reached;
    field.for_each([&](Tile tile) {
        if (distances[corridors.index_of(tile)] != Maze::unreachable) reached.insert(tile);
    });
    return reached;
}

// A tile that the runner has to be able to leave and come back to.
Tile first_foothold(const Sketch& sketch, const TileSet& field) {
    const auto runner = std::ranges::find_if(sketch.marks.runners, [&](Tile tile) { return field.has(tile); });
    if (runner != sketch.marks.runners.end()) return *runner;
    return nearest_of(field & sketch.tiles_of(Item::dot), {0, 0}).value_or(Tile{});
}

std::optional<Note> note_on_chosen_places(const MazePlan& plan, const Marks& marks) {
    Note note;
    std::vector<std::string_view> unmarked;
    const auto add = [&](const std::vector<Tile>& marked, std::string_view noun, const std::vector<Tile>& chosen) {
        if (!marked.empty()) return;
        unmarked.push_back(noun);
        note.tiles = note.tiles | tile_set_of(chosen);
    };
    add(marks.runners, "runner's start", {tile_of(plan.runner_starts.front().pixel)});
    add(marks.ghosts, "ghosts' starts", {tile_of(plan.ghost_starts.front().pixel)});
    add(marks.fruit, "fruit spot", {tile_of(plan.fruit)});
    add(marks.portals, "portals", plan.portals);
    if (unmarked.empty()) return std::nullopt;
    note.text = "the game chose what the file does not mark: " + join_with(unmarked, ", ");
    return note;
}

}  // namespace

Sketch::Sketch(std::string name, int width, int height, Terrain ground) {
    check_maze_size(width, height);
    plan.name = std::move(name);
    plan.width = width;
    plan.height = height;
    plan.cells.assign(static_cast<std::size_t>(width) * height, {.terrain = ground});
}

TileSet Sketch::tiles_of(Terrain wanted) const {
    return tiles_where(plan, [&](const Cell& cell) { return cell.terrain == wanted; });
}

TileSet Sketch::tiles_of(Item wanted) const {
    return tiles_where(plan, [&](const Cell& cell) { return cell.item == wanted; });
}

TileSet region_around(const Sketch& sketch, Tile first) {
    const int width = sketch.plan.width;
    const int height = sketch.plan.height;
    TileSet region;
    region.insert(first);
    std::vector<Tile> pending{first};
    while (!pending.empty()) {
        const Tile tile = pending.back();
        pending.pop_back();
        for (const Direction direction : all_directions) {
            Tile next = moved(tile, direction);
            if (!sketch.contains(next)) next = {(next.x + width) % width, (next.y + height) % height};
            if (region.has(next) || !is_floor(sketch.terrain(next))) continue;
            region.insert(next);
            pending.push_back(next);
        }
    }
    return region;
}

TileSet main_region(const Sketch& sketch) {
    const TileSet dots = sketch.tiles_of(Item::dot);
    const auto worth = [&](const TileSet& region) { return std::pair((region & dots).count(), region.count()); };
    TileSet best;
    TileSet seen;
    tiles_where(sketch.plan, [](const Cell& cell) { return is_floor(cell.terrain); }).for_each([&](Tile tile) {
        if (seen.has(tile)) return;
        const TileSet region = region_around(sketch, tile);
        seen = seen | region;
        if (worth(region) > worth(best)) best = region;
    });
    return best;
}

LoadedMaze complete_maze(Sketch sketch) {
    if (sketch.fault) throw MazeError(*sketch.fault);
    if (sketch.tiles_of(Item::dot).count() == 0) throw MazeError("the maze has no dots; it needs at least one");
    if (sketch.is_exact) return {Maze(std::move(sketch.plan)), {}, std::move(sketch.notes), std::nullopt};
    const TileSet field = playing_field(sketch);
    const Corridors corridors(sketch.plan);
    const TileSet reached = tiles_reached(corridors, field, first_foothold(sketch, field));

    find_house(sketch, corridors, reached);
    wall_up_dead_space(sketch, reached);
    drop_stray_marks(sketch, reached);
    note_crowd_of_energizers(sketch);
    note_rows_of_portals(sketch);
    choose_places(sketch, corridors, reached);
    std::optional<Note> chosen = note_on_chosen_places(sketch.plan, sketch.marks);
    return {Maze(std::move(sketch.plan)), std::move(sketch.marks), std::move(sketch.notes), std::move(chosen)};
}

LoadedMaze complete_maze(Drawing drawing) try {
    return complete_maze(std::move(drawing.sketch));
} catch (const MazeError& error) {
    if (!error.tile()) throw;
    throw drawing.locate(*error.tile(), error.cause());
}

}  // namespace gobblenet::inline maze
