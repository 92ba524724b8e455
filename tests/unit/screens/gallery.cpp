// screens-gallery FOLDER [TOUR]: a picture of every screen, on two phones and a monitor. It needs a display.
// TOUR is installed, page, solo, cup or broadcast.
#include <cstdio>
#include <filesystem>
#include <stdexcept>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>

#include "client/view/sfml/renderer.hpp"
#include "client/view/sfml/sfml_adapter.hpp"
#include "tests/unit/screens/tour.hpp"

namespace gobblenet::screens {
namespace {

void photograph_tours(const std::filesystem::path& folder, const platform::Viewport& viewport, std::string_view only) {
    std::filesystem::create_directories(folder);
    sf::RenderTexture film;
    if (!view::sfml::allocate(film, sf::Vector2u(sf::Vector2f(viewport.pixels.x, viewport.pixels.y)))) {
        throw std::runtime_error("there is no OpenGL to draw with");
    }
    int number = 10;
    const TourStop photograph = [&](const std::string& name, Player& player) {
        view::Renderer().draw(player.canvas(), film);
        film.display();
        const auto file = folder / (std::to_string(number++) + " " + name + ".bmp");
        if (!film.getTexture().copyToImage().saveToFile(file.string()))
            throw std::runtime_error("cannot write " + file.string());
    };
    const auto is_wanted = [&](std::string_view tour) { return only.empty() || only == tour; };
    if (is_wanted("installed")) tour_installed_game(viewport, photograph);
    if (is_wanted("page")) tour_page(viewport, photograph);
    if (is_wanted("solo")) tour_solo_games(viewport, photograph);
    for (const std::size_t people : {4, max_seats}) {
        if (is_wanted("cup")) tour_cup(viewport, photograph, people);
        if (is_wanted("broadcast")) tour_broadcast(viewport, photograph, people);
    }
}

}  // namespace
}  // namespace gobblenet::screens

int main(int argc, char** argv) try {
    using namespace gobblenet::screens;
    if (argc != 2 && argc != 3) throw std::runtime_error("usage: screens-gallery FOLDER [TOUR]");
    const std::string_view only = argc == 3 ? argv[2] : "";
    const std::filesystem::path folder = argv[1];
    photograph_tours(folder / "360x640", upright_phone, only);
    photograph_tours(folder / "844x390", notched_phone, only);
    photograph_tours(folder / "1920x1080", {.pixels = {1'920, 1'080}}, only);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
