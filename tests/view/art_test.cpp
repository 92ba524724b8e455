// The shape of the walls, and the players' colours.
#include <cmath>

#include <gtest/gtest.h>

#include "client/view/art/palette.hpp"
#include "client/view/playfield/playfield.hpp"
#include "common/maze/builtin.hpp"
#include "common/maze/generator/generator.hpp"

namespace gobblenet::view {
namespace {

TEST(Walls, StandClearOfEveryCorridorAndCoverEverySolidTile) {
    std::vector<Maze> mazes{generate_maze({.seed = 7, .width = 64, .height = 64})};
    for (const std::string_view name : builtin_maze_names()) mazes.push_back(*builtin_maze(name));
    for (const Maze& maze : mazes) {
        const WallField field(maze, 6);
        for (int index = 0; index < maze.width() * maze.height(); ++index) {
            const Tile tile{index % maze.width(), index / maze.width()};
            const Vec sample =
                (drawn_at(tile) + Vec{WallField::margin, WallField::margin}) * WallField::samples_per_pixel;
            const float distance = field.row(static_cast<int>(sample.y))[static_cast<int>(sample.x)];
            // The corner tile of a block may be rounded right off.
            EXPECT_TRUE(is_solid(maze, tile) ? distance < 1 : distance >= actor_radius)
                << maze.plan().name << ' ' << tile.x << ", " << tile.y << ": " << distance;
        }
    }
}

// Machado, Oliveira and Fernandes's model of 2009, for linear RGB: normal sight, then no red, green or blue cones.
using Matrix = std::array<std::array<double, 3>, 3>;
constexpr std::array<Matrix, 4> kinds_of_sight{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
    {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
}};

// In Oklab, where a difference of about 0.02 is just noticeable.
std::array<double, 3> perceived(Colour colour, const Matrix& sight) {
    const auto linear = [](double level) {
        return level <= 10 ? level / 3294.6 : std::pow((level / 255 + 0.055) / 1.055, 2.4);
    };
    std::array value{linear(colour.red), linear(colour.green), linear(colour.blue)};
    const auto apply = [&](const Matrix& matrix) {
        const std::array in = value;
        for (int i = 0; i < 3; ++i) value[i] = matrix[i][0] * in[0] + matrix[i][1] * in[1] + matrix[i][2] * in[2];
    };
    apply(sight);
    for (double& level : value) level = std::clamp(level, 0.0, 1.0);
    apply({{{0.41222, 0.53633, 0.05145}, {0.21190, 0.68070, 0.10740}, {0.08830, 0.28172, 0.62998}}});
    for (double& level : value) level = std::cbrt(level);
    apply({{{0.21045, 0.79362, -0.00407}, {1.97800, -2.42859, 0.45059}, {0.02590, 0.78277, -0.80868}}});
    return value;
}

TEST(Palette, ColoursStayApartForColourBlindPlayers) {
    for (const Matrix& sight : kinds_of_sight) {
        for (int pair = 0; pair < colour_count * colour_count; ++pair) {
            const int later = pair / colour_count;
            const int earlier = pair % colour_count;
            if (earlier >= later) continue;
            const std::array a = perceived(player_colour(later), sight);
            const std::array b = perceived(player_colour(earlier), sight);
            EXPECT_GT(std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]), later < 8 ? 0.09 : 0.06)
                << later << " and " << earlier;
        }
    }
}

}  // namespace
}  // namespace gobblenet::view
