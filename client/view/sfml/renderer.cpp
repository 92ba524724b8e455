#include "client/view/sfml/renderer.hpp"

#include <map>
#include <stdexcept>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include "client/view/canvas/canvas.hpp"
#include "client/view/sfml/sfml_adapter.hpp"

namespace gobblenet::view {
namespace {

sf::Vector2u pixel_pair(int x, int y) {
    return {static_cast<unsigned>(x), static_cast<unsigned>(y)};
}

// SFML 2 has no scissor, but it draws nothing outside a view's viewport.
sf::View clipping_view(const Rect& clip, Vec target) {
    sf::View view(sf::FloatRect({clip.x, clip.y}, {clip.width, clip.height}));
    view.setViewport({{clip.x / target.x, clip.y / target.y}, {clip.width / target.x, clip.height / target.y}});
    return view;
}

}  // namespace

struct Renderer::Textures {
    struct Copy {
        sf::Texture texture;
        int revision = -1;
        int finished_rows = 0;
    };

    const sf::Texture& copy_of(const std::shared_ptr<const Picture>& picture) {
        Copy& copy = copies[picture];
        if (copy.revision == picture->revision) return copy.texture;
        if (copy.revision < 0) {
            if (!sfml::allocate(copy.texture, pixel_pair(picture->width, picture->height))) {
                throw std::runtime_error("the graphics card has no room for a picture; try a smaller window");
            }
            copy.texture.setSmooth(true);
        }
        sfml::update(copy.texture, &picture->at(0, copy.finished_rows).red,
                     pixel_pair(picture->width, picture->used_rows - copy.finished_rows),
                     pixel_pair(0, copy.finished_rows));
        copy.revision = picture->revision;
        copy.finished_rows = picture->finished_rows;
        return copy.texture;
    }

    std::map<std::weak_ptr<const Picture>, Copy, std::owner_less<>> copies;
};

Renderer::Renderer() : textures_(std::make_unique<Textures>()) {}

Renderer::~Renderer() = default;

void Renderer::draw(const Canvas& canvas, sf::RenderTarget& target) {
    // SFML passes the vertices' address straight to OpenGL, so ours need no copying.
    static_assert(sizeof(Canvas::Vertex) == sizeof(sf::Vertex));
    static_assert(offsetof(Canvas::Vertex, colour) == offsetof(sf::Vertex, color));
    static_assert(offsetof(Canvas::Vertex, texel) == offsetof(sf::Vertex, texCoords));
    const auto* vertices = reinterpret_cast<const sf::Vertex*>(canvas.vertices().data());

    std::erase_if(textures_->copies, [](const auto& entry) { return entry.first.expired(); });
    target.clear();
    sf::RenderStates states(sf::BlendMode(sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha));
    const std::span batches = canvas.batches();
    for (std::size_t i = 0; i < batches.size(); ++i) {
        const Canvas::Batch& batch = batches[i];
        if (batch.clip.width < 1 || batch.clip.height < 1) continue;
        const std::size_t end = i + 1 < batches.size() ? batches[i + 1].first_vertex : canvas.vertices().size();
        states.texture = batch.is_plain ? nullptr : &textures_->copy_of(batch.picture);
        target.setView(clipping_view(batch.clip, canvas.size()));
        target.draw(vertices + batch.first_vertex, end - batch.first_vertex, sf::PrimitiveType::TriangleStrip, states);
    }
}

}  // namespace gobblenet::view
