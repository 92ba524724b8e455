// A fully resolved maze. Readers and the generator fill in a MazePlan; Maze checks it and answers questions about it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/maze/geometry.hpp"
#include "common/maze/tile_grid.hpp"
#include "common/maze/tile_set.hpp"

namespace gobblenet::inline maze {

// Its message names the cause and, where there is one, the row and column.
class MazeError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    // Rows and columns count from 1, as in an editor.
    MazeError(Tile tile, const std::string& cause);

    // A reader uses these to turn a place in the maze into the place in its file.
    std::optional<Tile> tile() const { return tile_; }
    std::string cause() const { return what() + cause_start_; }

private:
    std::optional<Tile> tile_;
    std::size_t cause_start_ = 0;
};

enum class Terrain : std::uint8_t { wall, door, house, floor, slows_ghosts, slows_everyone };
enum class Item : std::uint8_t { none, dot, energizer };

// Doors and the house count as wall: ghosts cross them only by the moves that House describes.
constexpr bool is_floor(Terrain terrain) {
    return terrain >= Terrain::floor;
}

struct Cell {
    Terrain terrain = Terrain::wall;
    Item item = Item::none;
    Direction one_way = Direction::none;  // Nobody enters or leaves the tile against this direction.
    bool no_up = false;                   // Hunting computer ghosts never choose to turn up here.
    bool operator==(const Cell&) const = default;
};

struct Start {
    Pixel pixel;
    Direction heading = Direction::left;
    bool operator==(const Start&) const = default;
};

// A leaving ghost moves across to the door's line, then along `exit` to the door step. Eyes come back the same way
// as far as the hearth, then move across until they are in line with their seat.
struct House {
    Pixel door_step;  // On floor just outside the door; between two tiles if the door is two wide.
    Direction exit = Direction::up;
    Direction step_heading = Direction::left;  // The way a ghost faces on the door step.
    Pixel hearth;                              // Inside, on the door's line.
    int bob = 0;                               // How far a waiting ghost sways each side of its seat, in pixels.
    bool operator==(const House&) const = default;
};

inline constexpr int runner_start_count = 8;
inline constexpr int personality_count = 4;
inline constexpr int max_hidden_columns = 2;
inline constexpr int min_maze_side = 3;
inline constexpr int max_ghost_starts = 16;
inline constexpr int max_portals = 16;
inline constexpr int max_bob = 4;
inline constexpr std::size_t max_maze_name_bytes = 64;

struct MazePlan {
    std::string name;
    int width = 0;
    int height = 0;
    int hidden_columns = 0;   // Tunnel tiles beyond each side, where nothing is drawn.
    std::vector<Cell> cells;  // Row by row.

    // The first is a lone runner's. Small mazes repeat some.
    std::array<Start, runner_start_count> runner_starts{};
    // Ghost number n starts at n modulo the count, of which there are 4 to 16. A start inside the house is a seat, and
    // its heading is the way the ghost first sways. Any other start is on floor.
    std::vector<Start> ghost_starts;
    std::optional<House> house;
    Pixel fruit;
    std::vector<Tile> portals;  // At least one, on floor.
    std::array<Tile, personality_count> scatter_targets{};
    bool greedy_eyes = false;  // Steering straight at the door is known to bring eyes home, as in the arcade.

    bool operator==(const MazePlan&) const = default;
};

class Maze : public TileGrid {
public:
    static constexpr int unreachable = 0xFFFF;

    // The indices of the tiles one step away, by direction of travel in the order of all_directions. Where there is no
    // such step it holds the tile's own index.
    using Links = std::array<std::uint16_t, all_directions.size()>;

    // Throws MazeError unless the plan is within the limits and everything on it is where it can be reached.
    explicit Maze(MazePlan plan);

    const MazePlan& plan() const { return plan_; }
    const Cell& cell(Tile tile) const { return nodes_[index_of(tile)].cell; }

    // The ways that lead from this tile to floor, with tunnels and one-way passages taken into account.
    Ways exits(Tile tile) const { return nodes_[index_of(tile)].exits; }

    // The same by index, for searches that visit many tiles.
    const Cell& cell_at(int index) const { return nodes_[index].cell; }
    Ways exits_at(int index) const { return nodes_[index].exits; }
    const Links& links_from(int index) const { return nodes_[index].links_from; }
    const Links& links_to(int index) const { return nodes_[index].links_to; }

    // Whether actors can get to the tile. Takes any tile.
    bool reaches(Tile tile) const { return contains(tile) && distance_home(tile) != unreachable; }

    // Steps from this tile to home(), or `unreachable`.
    int distance_home(Tile tile) const { return nodes_[index_of(tile)].distance_home; }

    // Where eyes go: the door step, or the first ghost start if there is no house.
    Pixel home() const { return plan_.house ? plan_.house->door_step : plan_.ghost_starts.front().pixel; }

    // The nearest tile that actors can reach. Takes any tile, also one far outside the maze.
    Tile nearest_floor(Tile tile) const;

    // The shortest vector from one pixel to another, across an edge if a tunnel crosses that edge.
    Pixel offset(Pixel from, Pixel to) const;

    bool wraps_horizontally() const { return wraps_horizontally_; }
    bool wraps_vertically() const { return wraps_vertically_; }

    const TileSet& floor() const { return floor_; }  // Only what actors can reach.
    const TileSet& dots() const { return dots_; }
    const TileSet& energizers() const { return energizers_; }

    bool operator==(const Maze& other) const { return plan_ == other.plan_; }

private:
    struct Node {
        Cell cell;
        Ways exits;
        std::uint16_t distance_home = unreachable;
        std::uint16_t nearest_floor = 0;
        Links links_from{};
        Links links_to{};
    };

    void survey();
    void link_tiles();
    void find_nearest_floors();

    MazePlan plan_;
    std::vector<Node> nodes_;
    TileSet floor_;
    TileSet dots_;
    TileSet energizers_;
    bool wraps_horizontally_ = false;
    bool wraps_vertically_ = false;
};

}  // namespace gobblenet::inline maze
