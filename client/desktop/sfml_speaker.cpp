#include "client/desktop/sfml_speaker.hpp"

#include <array>
#include <iostream>
#include <mutex>
#include <sstream>
#include <utility>

#include <SFML/Audio/SoundStream.hpp>
#include <SFML/System/Err.hpp>
#ifndef _WIN32
#include <fcntl.h>
#include <unistd.h>
#endif

#include "client/audio/mixer.hpp"
#include "client/view/sfml/sfml_adapter.hpp"

namespace gobblenet::desktop {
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

}  // namespace

// SFML asks it for samples on a thread of its own.
class SfmlSpeaker::Stream : public view::sfml::Stereo<sf::SoundStream> {
public:
    Stream() : Stereo(audio::sample_rate) {}
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream() override { sf::SoundStream::stop(); }

    void adjust(const std::function<void(audio::Mixer&)>& change) {
        const std::scoped_lock lock(mutex_);
        change(mixer_);
    }

protected:
    bool onGetData(Chunk& chunk) override {
        adjust([&](audio::Mixer& mixer) { mixer.render(samples_); });
        chunk = {samples_.data(), samples_.size()};
        return true;
    }
    void onSeek(sf::Time /*offset*/) override {}

private:
    std::mutex mutex_;
    audio::Mixer mixer_;
    std::array<std::int16_t, 2 * chunk_samples> samples_{};
};

SfmlSpeaker::SfmlSpeaker() = default;
SfmlSpeaker::~SfmlSpeaker() = default;

void SfmlSpeaker::adjust(const std::function<void(audio::Mixer&)>& change) {
    if (!std::exchange(device_tried_, true)) {
        {
            const Hush hush;
            stream_ = std::make_unique<Stream>();
            view::sfml::tells_of_no_audio_device(hush.complaints()) ? stream_.reset() : stream_->play();
        }
        if (!stream_) std::clog << "No audio device could be opened, so the game plays in silence.\n";
    }
    if (stream_) stream_->adjust(change);
}

}  // namespace gobblenet::desktop
