#include "client/audio/audio.hpp"

#include <array>
#include <iostream>
#include <mutex>
#include <sstream>

#include <SFML/Audio/SoundStream.hpp>
#include <SFML/System/Err.hpp>
#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

#include "client/audio/match_sounds.hpp"
#include "client/view/sfml/sfml_adapter.hpp"

namespace gobblenet::audio {
namespace {

// SFML 2 keeps three of these queued. Any shorter, and OpenAL's mixer can empty the queue in one draught.
constexpr std::size_t chunk_samples = 768;

// While it lasts, SFML's complaints are collected, and those of the drivers under it, a dozen lines, are dropped.
class Hush {
public:
    Hush() : sfml_log_(sf::err().rdbuf(&complaints_)) {
#ifndef _WIN32
        const int nowhere = open("/dev/null", O_WRONLY);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
#endif
    }
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;
    ~Hush() {
        sf::err().rdbuf(sfml_log_);
#ifndef _WIN32
        dup2(standard_error_, STDERR_FILENO);
        close(standard_error_);
#endif
    }

    std::string complaints() const { return complaints_.str(); }

private:
    std::stringbuf complaints_;
    std::streambuf* sfml_log_;
#ifndef _WIN32
    int standard_error_ = dup(STDERR_FILENO);
#endif
};

// SFML asks it for samples on a thread of its own.
class Speaker : public view::sfml::Stereo<sf::SoundStream> {
public:
    Speaker() : Stereo(sample_rate) {}
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker() override { sf::SoundStream::stop(); }

    template <typename Change>
    void adjust(Change change) {
        const std::scoped_lock lock(mutex_);
        change(mixer_);
    }

private:
    bool onGetData(Chunk& chunk) override {
        adjust([&](Mixer& mixer) { mixer.render(samples_); });
        chunk = {samples_.data(), samples_.size()};
        return true;
    }
    void onSeek(sf::Time /*offset*/) override {}

    std::mutex mutex_;
    Mixer mixer_;
    std::array<std::int16_t, 2 * chunk_samples> samples_{};
};

std::unique_ptr<Speaker> open_speaker() {
    const Hush hush;
    auto speaker = std::make_unique<Speaker>();
    if (view::sfml::tells_of_no_audio_device(hush.complaints())) {
        speaker.reset();
    } else {
        speaker->play();
    }
    return speaker;
}

}  // namespace

struct Audio::Parts {
    template <typename Change>
    void adjust(Change change) {
        if (speaker) speaker->adjust(change);
    }

    bool device_tried = false;
    std::unique_ptr<Speaker> speaker;
    MatchSounds match_sounds;
};

Audio::Audio(const Volumes& volumes) : parts_(std::make_unique<Parts>()) {
    set_volumes(volumes);
}

Audio::~Audio() = default;

void Audio::set_volumes(const Volumes& volumes) {
    if (!volumes.muted && !parts_->device_tried) {
        parts_->device_tried = true;
        parts_->speaker = open_speaker();
        if (!parts_->speaker) std::clog << "No audio device could be opened, so the game plays in silence.\n";
    }
    parts_->adjust([&](Mixer& mixer) { mixer.set_volumes(volumes); });
}

void Audio::play(MenuSound sound) {
    static_assert(static_cast<Sound>(MenuSound::player_left) == Sound::player_left);
    parts_->adjust([&](Mixer& mixer) { mixer.play({static_cast<Sound>(sound)}); });
}

void Audio::hear_menu() {
    parts_->adjust([](Mixer& mixer) { mixer.hear({.song = &menu_song()}); });
}

void Audio::hear(const sync::Frame& frame) {
    parts_->adjust([&](Mixer& mixer) { mixer.hear(parts_->match_sounds.listen(frame)); });
}

}  // namespace gobblenet::audio
