#include "common/wire/maze_wire.hpp"

#include <algorithm>

#include "common/text/player_text.hpp"
#include "common/wire/checked.hpp"

namespace gobblenet::inline wire {
namespace {

template <typename TileOrPixel>
void write_position(TileOrPixel position, pb::Position& message) {
    message.set_x(position.x);
    message.set_y(position.y);
}

template <typename TileOrPixel>
TileOrPixel read_position(const pb::Position& message) {
    return {checked_coordinate(message.x()), checked_coordinate(message.y())};
}

void write_start(const Start& start, pb::Maze::Start& message) {
    write_position(start.pixel, *message.mutable_pixel());
    message.set_heading(static_cast<pb::Direction>(start.heading));
}

Start read_start(const pb::Maze::Start& message) {
    return {read_position<Pixel>(message.pixel()), checked_direction(message.heading())};
}

void write_house(const House& house, pb::Maze::House& message) {
    write_position(house.door_step, *message.mutable_door_step());
    message.set_exit(static_cast<pb::Direction>(house.exit));
    message.set_step_heading(static_cast<pb::Direction>(house.step_heading));
    write_position(house.hearth, *message.mutable_hearth());
    message.set_bob(house.bob);
}

House read_house(const pb::Maze::House& message) {
    return {read_position<Pixel>(message.door_step()), checked_direction(message.exit()),
            checked_direction(message.step_heading()), read_position<Pixel>(message.hearth()),
            checked_coordinate(message.bob())};
}

void write_cells(const std::vector<Cell>& cells, pb::Maze& message) {
    for (std::uint32_t index = 0; index < cells.size(); ++index) {
        const Cell& cell = cells[index];
        message.add_terrain(static_cast<pb::Maze::Terrain>(cell.terrain));
        message.add_items(static_cast<pb::Maze::Item>(cell.item));
        if (cell.no_up) message.add_no_up_cells(index);
        if (cell.one_way == Direction::none) continue;
        pb::Maze::OneWay& one_way = *message.add_one_ways();
        one_way.set_cell(index);
        one_way.set_direction(static_cast<pb::Direction>(cell.one_way));
    }
}

std::vector<Cell> read_cells(const pb::Maze& message) {
    const int count = checked<int>("the number of cells", message.terrain_size(), 1, max_maze_side * max_maze_side);
    checked<int>("the number of items", message.items_size(), count, count);
    std::vector<Cell> cells(count);
    for (int index = 0; index < count; ++index) {
        cells[index].terrain = checked<Terrain>("a terrain", message.terrain(index), 0, Terrain::slows_everyone);
        cells[index].item = checked<Item>("an item", message.items(index), 0, Item::energizer);
    }
    const auto cell = [&](std::uint32_t index) -> Cell& { return cells[checked<int>("a cell", index, 0, count - 1)]; };
    for (const std::uint32_t index : message.no_up_cells()) cell(index).no_up = true;
    for (const pb::Maze::OneWay& one_way : message.one_ways()) {
        cell(one_way.cell()).one_way = checked_direction(one_way.direction());
    }
    return cells;
}

}  // namespace

pb::Maze encode_maze(const Maze& maze) {
    const MazePlan& plan = maze.plan();
    pb::Maze message;
    // The name may come from a file's, which can hold any bytes.
    if (is_plain_text(plan.name, max_maze_name_bytes)) message.set_name(plan.name);
    message.set_width(plan.width);
    message.set_height(plan.height);
    message.set_hidden_columns(plan.hidden_columns);
    write_cells(plan.cells, message);
    for (const Start& start : plan.runner_starts) write_start(start, *message.add_runner_starts());
    for (const Start& start : plan.ghost_starts) write_start(start, *message.add_ghost_starts());
    if (plan.house) write_house(*plan.house, *message.mutable_house());
    write_position(plan.fruit, *message.mutable_fruit());
    for (const Tile portal : plan.portals) write_position(portal, *message.add_portals());
    for (const Tile target : plan.scatter_targets) write_position(target, *message.add_scatter_targets());
    message.set_greedy_eyes(plan.greedy_eyes);
    return message;
}

Maze decode_maze(const pb::Maze& message) {
    if (!is_plain_text(message.name(), max_maze_name_bytes)) throw WireError("the maze's name is not plain text");
    checked<int>("the number of runner starts", message.runner_starts_size(), runner_start_count, runner_start_count);
    checked<int>("the number of scatter targets", message.scatter_targets_size(), personality_count, personality_count);
    MazePlan plan;
    plan.name = message.name();
    plan.width = checked_coordinate(message.width());
    plan.height = checked_coordinate(message.height());
    plan.hidden_columns = checked_coordinate(message.hidden_columns());
    plan.cells = read_cells(message);
    std::ranges::transform(message.runner_starts(), plan.runner_starts.begin(), read_start);
    std::ranges::transform(message.ghost_starts(), std::back_inserter(plan.ghost_starts), read_start);
    if (message.has_house()) plan.house = read_house(message.house());
    plan.fruit = read_position<Pixel>(message.fruit());
    std::ranges::transform(message.portals(), std::back_inserter(plan.portals), read_position<Tile>);
    std::ranges::transform(message.scatter_targets(), plan.scatter_targets.begin(), read_position<Tile>);
    plan.greedy_eyes = message.greedy_eyes();
    try {
        return Maze(std::move(plan));
    } catch (const MazeError& error) {
        throw WireError(std::string("the maze is not valid: ") + error.what());
    }
}

}  // namespace gobblenet::inline wire
