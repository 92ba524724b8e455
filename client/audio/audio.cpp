#include "client/audio/audio.hpp"

#include "client/audio/match_sounds.hpp"

namespace gobblenet::audio {

Audio::Audio(Speaker& speaker, const Volumes& volumes)
    : speaker_(speaker), match_sounds_(std::make_unique<MatchSounds>()) {
    set_volumes(volumes);
}

Audio::~Audio() = default;

void Audio::adjust(const std::function<void(Mixer&)>& change) {
    if (was_unmuted_) speaker_.adjust(change);
}

void Audio::set_volumes(const Volumes& volumes) {
    was_unmuted_ |= !volumes.muted;
    adjust([&](Mixer& mixer) { mixer.set_volumes(volumes); });
}

void Audio::play(MenuSound sound) {
    static_assert(static_cast<Sound>(MenuSound::player_left) == Sound::player_left);
    adjust([&](Mixer& mixer) { mixer.play({static_cast<Sound>(sound)}); });
}

void Audio::hear_menu() {
    adjust([](Mixer& mixer) { mixer.hear({.song = &menu_song()}); });
}

void Audio::hear(const sync::Frame& frame) {
    adjust([&](Mixer& mixer) { mixer.hear(match_sounds_->listen(frame)); });
}

}  // namespace gobblenet::audio
