#pragma once

#include <memory>

namespace sf {
class RenderTarget;
}  // namespace sf

namespace gobblenet::view {

class Canvas;

// Shows a Canvas on an SFML window or render texture, and keeps its pictures on the graphics card between frames.
class Renderer {
public:
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    // Clears the target and draws; the caller then calls `display`. The canvas must have the target's size.
    void draw(const Canvas& canvas, sf::RenderTarget& target);

private:
    struct Textures;
    std::unique_ptr<Textures> textures_;
};

}  // namespace gobblenet::view
