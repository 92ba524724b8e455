#include "client/screens/solo/maze_picture.hpp"

#include <utility>

namespace gobblenet::screens {
namespace {

Colour colour_of(Terrain terrain) {
    switch (terrain) {
        case Terrain::wall:
            return Colour::rgb(0x3B46A8);
        case Terrain::door:
            return Colour::rgb(0xFF9EC8);
        case Terrain::house:
            return Colour::rgb(0x34204E);
        case Terrain::floor:
            return palette::night;
        default:
            return Colour::rgb(0x15403F);
    }
}

Rect square_of(Tile tile) {
    return {static_cast<float>(tile.x), static_cast<float>(tile.y), 1, 1};
}

// One unit is one tile.
void draw_tiles(Canvas& canvas, const MazePlan& plan) {
    for (int index = 0; index < plan.width * plan.height; ++index) {
        const Cell& cell = plan.cells[index];
        const Rect square = square_of({index % plan.width, index / plan.width});
        canvas.rect(square, colour_of(cell.terrain));
        if (cell.item == Item::dot) canvas.rect(square.inset(0.38F), palette::gold.lighter(0.6F));
        if (cell.item == Item::energizer) canvas.circle(square.centre(), 0.42F, palette::gold);
    }
}

}  // namespace

void show_maze_picture(Ui& ui, const Rect& area, const MazePlan& plan, const std::vector<TileMark>& marks) {
    const Vec size = Vec::of(plan.width, plan.height);
    const float tile = std::min(area.width / size.x, area.height / size.y);
    const Vec corner = Rect::around(area.centre(), size * tile).corner();
    ui.picture(
        [&plan, corner, tile](Canvas& canvas) {
            const Canvas::Scope scope(canvas, corner, tile);
            draw_tiles(canvas, plan);
        },
        "A picture of the maze");
    for (const TileMark& mark : marks) {
        std::vector<Rect> squares;
        mark.tiles.for_each([&](Tile place) {
            squares.push_back({corner.x + square_of(place).x * tile, corner.y + square_of(place).y * tile, tile, tile});
        });
        if (squares.empty()) continue;
        const Rect badge = Rect::around(squares.front().corner() - Vec{5, 5}, {16, 16});
        ui.picture(
            [squares = std::move(squares), badge, colour = mark.colour](Canvas& canvas) {
                for (const Rect& square : squares) canvas.rect(square, colour.faded(0.75F));
                canvas.circle(badge.centre(), 8, colour);
            },
            "Mark " + mark.label);
        ui.text(badge, mark.label, plain(12, Align::centre, palette::night));
    }
}

}  // namespace gobblenet::screens
