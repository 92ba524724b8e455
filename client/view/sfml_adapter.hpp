// Where the graphics and audio of SFML 2.5 and 3.x differ. Each is a template, so that a file includes only the SFML
// modules that it uses.
#pragma once

#include <cstdint>

#include <SFML/Config.hpp>
#include <SFML/System/Vector2.hpp>
#if SFML_VERSION_MAJOR >= 3
#include <SFML/Audio/SoundChannel.hpp>
#endif

namespace gobblenet::sfml {

// Gives an sf::Texture or sf::RenderTexture its size.
template <typename Surface>
bool allocate(Surface& surface, sf::Vector2u size) {
#if SFML_VERSION_MAJOR >= 3
    return surface.resize(size);
#else
    return surface.create(size.x, size.y);
#endif
}

template <typename Texture>
void update(Texture& texture, const std::uint8_t* pixels, sf::Vector2u size, sf::Vector2u corner) {
#if SFML_VERSION_MAJOR >= 3
    texture.update(pixels, size, corner);
#else
    texture.update(pixels, size.x, size.y, corner.x, corner.y);
#endif
}

// An sf::SoundStream with two channels.
template <typename SoundStream>
class Stereo : public SoundStream {
protected:
    explicit Stereo(unsigned sample_rate) {
#if SFML_VERSION_MAJOR >= 3
        this->initialize(2, sample_rate, {sf::SoundChannel::FrontLeft, sf::SoundChannel::FrontRight});
        this->setSpatializationEnabled(false);
#else
        this->initialize(2, sample_rate);
#endif
    }
};

}  // namespace gobblenet::sfml
