// Where the graphics and audio of SFML 2.5 and 3.x differ. SFML's classes are template arguments, so that a file
// includes only the modules that it uses.
#pragma once

#include <cstdint>
#include <string_view>

#include <SFML/Config.hpp>
#include <SFML/System/Vector2.hpp>
#if SFML_VERSION_MAJOR >= 3
#include <SFML/Audio/SoundChannel.hpp>
#endif

namespace gobblenet::view::sfml {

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

// Neither version has a call that tells. This reads what the first sound object wrote to sf::err().
inline bool tells_of_no_audio_device(std::string_view complaints) {
    const auto says = [&](std::string_view words) { return complaints.find(words) != std::string_view::npos; };
#if SFML_VERSION_MAJOR >= 3
    return says("No audio playback devices") || says("Failed to initialize");
#else
    return says("Failed to open the audio device") || says("Failed to create the audio context");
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

}  // namespace gobblenet::view::sfml
