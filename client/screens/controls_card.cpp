#include "client/screens/controls_card.hpp"

#include "client/screens/furniture.hpp"

namespace gobblenet::screens {

void show_key_cluster(Ui& ui, view::Vec centre, input::Action up) {
    constexpr std::array<view::Vec, 4> places{{{0, -13}, {-25, 13}, {0, 13}, {25, 13}}};
    constexpr std::array arrows{input::Key::up, input::Key::left, input::Key::down, input::Key::right};
    for (std::size_t way = 0; way < places.size(); ++way) {
        const input::Key key = ui.shortcut(static_cast<input::Action>(static_cast<std::size_t>(up) + way)).key;
        const view::Vec place = centre + places[way];
        const std::string label = key == arrows[way] ? "" : ui.surroundings().label_of(key);
        // A long name grows away from the other keys.
        const float width = ui.keycap_width(label);
        ui.keycap(place + view::Vec{places[way].x / 25 * (width / 2 - 11) - width / 2, 0}, label);
        if (key == arrows[way]) icon(ui, static_cast<Icon>(way), place, 6, view::palette::text);
    }
}

void show_controls_card(Ui& ui, view::Vec centre, std::span<const PersonInfo> players) {
    const view::Rect card = view::Rect::around(centre, {184, 120});
    ui.panel(card);
    const view::Rect title{card.x + 8, card.y + 8, card.width - 16, 20};
    if (players.size() > 1) {
        for (int side = 0; side < 2; ++side)
            ui.text(part_of(title, side, 2), players[1 - side].name, plain(12, view::Align::centre));
    } else {
        ui.text(title, "Steer with", plain(small_size, view::Align::centre));
    }
    show_key_cluster(ui, card.at(0.26F, 0.5F), input::Action::second_up);
    show_key_cluster(ui, card.at(0.74F, 0.5F), input::Action::up);
    ui.text(title.shifted({0, 85}), "or a gamepad, or swipe", dim(12, view::Align::centre));
}

}  // namespace gobblenet::screens
