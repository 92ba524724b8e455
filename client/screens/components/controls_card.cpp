#include "client/screens/components/controls_card.hpp"

#include "client/screens/components/couch_controls.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/view/canvas/motion.hpp"

namespace gobblenet::screens {

void show_key_cluster(Ui& ui, Vec centre, Action up) {
    constexpr std::array<Vec, 4> places{{{0, -13}, {-25, 13}, {0, 13}, {25, 13}}};
    constexpr std::array arrows{Key::up, Key::left, Key::down, Key::right};
    for (std::size_t way = 0; way < places.size(); ++way) {
        const Key key = ui.shortcut(static_cast<Action>(static_cast<std::size_t>(up) + way)).key;
        const Vec place = centre + places[way];
        const std::string label = key == arrows[way] ? "" : ui.context().label_of(key);
        // A long name grows away from the other keys.
        const float width = ui.keycap_width(label);
        ui.keycap(place + Vec{places[way].x / 25 * (width / 2 - 11) - width / 2, 0}, label);
        if (key == arrows[way]) icon(ui, static_cast<Icon>(way), place, 6, palette::text);
    }
}

void show_swiping_finger(Ui& ui, Vec centre, float seconds) {
    ui.picture([=](Canvas& canvas) {
        const Vec way = view::vector_of(all_directions[static_cast<std::size_t>(seconds) % all_directions.size()]) * 11;
        const Vec tip = centre + way * (2 * view::eased(view::progress(view::fraction(seconds), 0.1F, 0.7F)) - 1);
        canvas.line(centre - way, tip, 8, palette::accent.faded(0.4F));
        canvas.circle(tip, 7, palette::white);
    });
}

void show_swipe_card(Ui& ui, const Rect& card, float seconds) {
    banner_box(ui, card, Tone::normal);
    Rect words = card.inset(5);
    show_swiping_finger(ui, cut_left(words, 46, 4).centre(), seconds);
    ui.text(cut_top(words, words.height / 2 + 2, 0), card.width < 240 ? "Swipe to steer" : "Swipe anywhere to steer",
            plain(small_size));
    ui.text(words, card.width < 240 ? "Anywhere you like" : "Your thumb can stay down", dim(12));
}

void show_controls_card(App& app, Ui& ui, Vec centre) {
    const Rect card = Rect::around(centre, {184, 120});
    ui.panel(card);
    const Rect title{card.x + 8, card.y + 8, card.width - 16, 20};
    ui.text(title, "Steer with", plain(small_size, Align::centre));
    if (const std::vector<std::string> names = couch_names(app); names.size() > 1) {
        Column rows({title.x + 4, title.bottom() + 4, title.width - 8, 0}, 80 / static_cast<float>(names.size()), 0);
        for (int player = 0; player < std::ssize(names); ++player) {
            Rect row = rows.next();
            const std::string device = device_name(app, ui, player);
            ui.text(cut_right(row, ui.context().canvas.text_width(device, 12) + 1, 4), device,
                    plain(12, Align::left, palette::accent));
            ui.text(row, names[player], plain(12));
        }
        return;
    }
    show_key_cluster(ui, card.at(0.26F, 0.5F), Action::second_up);
    show_key_cluster(ui, card.at(0.74F, 0.5F), Action::up);
    ui.text(title.shifted({0, 85}), "or a gamepad, or swipe", dim(12, Align::centre));
}

}  // namespace gobblenet::screens
