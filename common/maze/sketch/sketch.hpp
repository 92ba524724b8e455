// A maze as its author drew it, and how it becomes a Maze: whatever the drawing leaves out is derived.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/maze/maze.hpp"

namespace gobblenet::inline maze {

// Hardly anyone draws more starts or energizers than this on purpose.
inline constexpr int most_likely_marks = 32;

// The places that the author chose. A pair on the two middle columns is one place, on the maze's axis.
struct Marks {
    std::vector<Tile> runners;
    std::vector<Tile> ghosts;
    std::vector<Tile> fruit;
    std::vector<Tile> portals;
    bool operator==(const Marks&) const = default;
};

// Where the maze differs from the drawing, for the author to read.
struct Note {
    std::string text;
    TileSet tiles{};  // Those that it is about, if any.
};

struct Sketch {
    // Throws MazeError if a maze cannot have this size.
    Sketch(std::string name, int width, int height, Terrain ground);

    bool contains(Tile tile) const { return tile.x >= 0 && tile.x < plan.width && tile.y >= 0 && tile.y < plan.height; }
    Cell& at(Tile tile) { return plan.cells[tile.y * plan.width + tile.x]; }
    Terrain terrain(Tile tile) const {
        return contains(tile) ? plan.cells[tile.y * plan.width + tile.x].terrain : Terrain::wall;
    }
    TileSet tiles_of(Terrain wanted) const;
    TileSet tiles_of(Item wanted) const;

    MazePlan plan;  // The author fills in the cells and no more.
    Marks marks;
    // Maps made for other games use actors' pictures as decoration, so marks that are out of place are left out.
    bool forgiving = false;
    bool is_exact = false;  // The plan is whole, and nothing is to be derived.
    std::vector<Note> notes;
    std::optional<MazeError> fault;  // The reader's first. It draws on, so that there is a picture to mark it on.
};

// What a reader made of a file.
struct Drawing {
    Sketch sketch;
    std::function<MazeError(Tile, const std::string& cause)> locate;  // Names the tile's place in the file.
};

struct LoadedMaze {
    Maze maze;
    Marks marks;
    std::vector<Note> notes;

    // A note on the starts, fruit and portals that the file left to the game, if there are any.
    std::optional<Note> chosen_places;
};

// The floor that is joined to the tile, whichever way its one-way passages point.
TileSet region_around(const Sketch& sketch, Tile first);

// The connected floor with the most dots or, among equals, the most tiles.
TileSet main_region(const Sketch& sketch);

// Throws MazeError, with a tile of the sketch where there is one.
LoadedMaze complete_maze(Sketch sketch);

// Throws MazeError, with a place in the file where there is one.
LoadedMaze complete_maze(Drawing drawing);

}  // namespace gobblenet::inline maze
