// The game's sound, synthesised as it plays. Call it from one thread.
#pragma once

#include <cstdint>
#include <memory>

#include "client/audio/speaker.hpp"
#include "client/sync/frame.hpp"

namespace gobblenet::audio {

struct Volumes {
    float music = 0.6F;  // From 0 to 1.
    float effects = 0.8F;
    bool muted = false;
};

enum class MenuSound : std::uint8_t { move, confirm, back, error, chat, player_joined, player_left };

class MatchSounds;

class Audio {
public:
    // The speaker is left alone until the first time that the volumes are not muted.
    Audio(Speaker& speaker, const Volumes& volumes);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    void set_volumes(const Volumes& volumes);

    void play(MenuSound sound);

    // On each displayed frame call one of these two. The first plays the menu's music. The second plays the match: its
    // theme's music, the siren, and a sound for each of the frame's events.
    void hear_menu();
    void hear(const sync::Frame& frame);

private:
    void adjust(const std::function<void(Mixer&)>& change);

    Speaker& speaker_;
    std::unique_ptr<MatchSounds> match_sounds_;
    bool was_unmuted_ = false;
};

}  // namespace gobblenet::audio
