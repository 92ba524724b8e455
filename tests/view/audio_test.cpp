#include "client/audio/audio.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include <SFML/Config.hpp>
#include <gtest/gtest.h>

#include "client/audio/match_sounds.hpp"
#include "client/desktop/sfml_speaker.hpp"
#include "tests/view/studio.hpp"

namespace gobblenet::audio {
namespace {

using Samples = std::vector<std::int16_t>;

constexpr Volumes full_volume{.music = 1, .effects = 1};

Samples recorded(Mixer& mixer, float seconds) {
    constexpr std::size_t chunk = 1470;
    Samples samples(static_cast<std::size_t>(seconds * 2 * sample_rate / chunk) * chunk);
    for (std::size_t start = 0; start < samples.size(); start += chunk)
        mixer.render(std::span(samples).subspan(start, chunk));
    return samples;
}

Samples recorded(const Soundscape& soundscape, float seconds, const Volumes& volumes = full_volume) {
    Mixer mixer;
    mixer.set_volumes(volumes);
    mixer.hear(soundscape);
    return recorded(mixer, seconds);
}

// From 0 to 1.
float peak_of(std::span<const std::int16_t> samples) {
    int peak = 0;
    for (const int sample : samples) peak = std::max(peak, sample < 0 ? -sample : sample);
    return static_cast<float>(peak) / INT16_MAX;
}

// The limiter holds the mix at 0.9, so anything under this has not needed it.
constexpr float unlimited = 0.89F;

TEST(Sounds, EachIsAudibleUnclippedDistinctAndEnds) {
    std::set<Samples> heard;
    for (int sound = 0; sound < sound_count; ++sound) {
        SCOPED_TRACE(sound);
        const Samples samples = recorded({.cues = {{static_cast<Sound>(sound)}}}, 3, Volumes{});
        EXPECT_GT(peak_of(samples), 0.05F);
        EXPECT_LT(peak_of(samples), unlimited);
        EXPECT_EQ(peak_of(std::span(samples).last(1000)), 0);
        heard.emplace(samples.begin(), samples.begin() + sample_rate / 2);
    }
    EXPECT_EQ(heard.size(), sound_count);
}

TEST(Music, EverySongLoopsWithoutSilenceOrClipping) {
    std::set<const Song*> songs{&menu_song()};
    for (int theme = 0; theme <= static_cast<int>(Theme::water); ++theme)
        songs.insert(&song_of(static_cast<Theme>(theme)));
    ASSERT_EQ(songs.size(), 7);
    for (const Song* song : songs) {
        SCOPED_TRACE(song->chords);
        const Score score(*song);
        const float length = static_cast<float>(score.steps.size() * score.samples_per_step) / sample_rate;
        const Samples samples = recorded({.song = song}, length + 2);
        for (std::size_t start = 0; start + sample_rate <= samples.size(); start += sample_rate) {
            const float peak = peak_of(std::span(samples).subspan(start, sample_rate));
            ASSERT_GT(peak, 0.03F) << start;
            ASSERT_LT(peak, unlimited) << start;
        }
    }
}

TEST(Mixer, EverythingAtOnceDoesNotClip) {
    Soundscape din{.song = &song_of(Theme::fire), .siren = {.gain = 0.04F}};
    for (int sound = 0; sound < sound_count; ++sound) din.cues.push_back({static_cast<Sound>(sound)});
    const Samples samples = recorded(din, 2);
    EXPECT_GT(peak_of(samples), unlimited);
    EXPECT_LT(peak_of(samples), 0.91F);
}

TEST(Mixer, VolumesAreSeparateAndMuteSilencesBoth) {
    const Soundscape music{.song = &menu_song()};
    const Soundscape effects{.cues = {{Sound::victory}}, .siren = {.gain = 0.04F}};
    EXPECT_EQ(peak_of(recorded(music, 1, {.music = 0, .effects = 1})), 0);
    EXPECT_EQ(peak_of(recorded(effects, 1, {.music = 1, .effects = 0})), 0);
    for (const Soundscape& soundscape : {music, effects}) {
        EXPECT_LT(peak_of(recorded(soundscape, 1, {.music = 0.5F, .effects = 0.5F})),
                  peak_of(recorded(soundscape, 1)) / 2);
        EXPECT_EQ(peak_of(recorded(soundscape, 1, {.muted = true})), 0);
    }
}

int rising_crossings(const Samples& samples) {
    int crossings = 0;
    for (std::size_t i = 2; i < samples.size(); i += 2) crossings += samples[i - 2] < 0 && samples[i] >= 0 ? 1 : 0;
    return crossings;
}

TEST(MatchSounds, TheSirenRisesAsTheMazeEmpties) {
    sync::Frame frame = view::BotGame({}).frame();
    frame.state.phase = Phase::playing;
    int before = 0;
    for (int rows = 0; rows < 30; rows += 7) {
        std::fill_n(frame.state.dots.rows.begin(), rows, 0);
        const int crossings = rising_crossings(recorded({.siren = MatchSounds().listen(frame).siren}, 3));
        EXPECT_GT(crossings, before) << rows;
        before = crossings;
    }
}

TEST(MatchSounds, EveryEventHasItsOwnSound) {
    sync::Frame frame = view::BotGame({}).frame();
    frame.state.phase = Phase::cleared;
    std::set<Sound> sounds;
    for (int kind = 1; kind <= static_cast<int>(EventKind::match_over); ++kind) {
        frame.events = {{.kind = static_cast<EventKind>(kind), .seat = 0, .position = {}}};
        const std::vector<Cue> cues = MatchSounds().listen(frame).cues;
        ASSERT_EQ(cues.size(), 1) << kind;
        EXPECT_TRUE(sounds.insert(cues.front().sound).second) << kind;
    }
}

TEST(MatchSounds, AGameCountsDownThenPlaysItsThemeUntilPaused) {
    view::BotGame game({.settings = {.rule_set = RuleSet::retro}});
    MatchSounds sounds;
    std::multiset<Sound> heard;
    Soundscape last;
    for (; game.frame().state.tick < 400; game.advance()) {
        last = sounds.listen(game.frame());
        for (const Cue& cue : last.cues) heard.insert(cue.sound);
    }
    EXPECT_EQ(heard.count(Sound::count), 3);
    EXPECT_EQ(heard.count(Sound::go), 1);
    EXPECT_GT(heard.count(Sound::high_bite), 3);
    EXPECT_EQ(last.song, &song_of(Theme::retro));

    sync::Frame paused = game.frame();
    paused.paused = true;
    last = sounds.listen(paused);
    EXPECT_EQ(last.song, nullptr);
    EXPECT_EQ(last.siren.gain, 0);
}

TEST(Audio, WithoutADeviceItLogsOneLine) {
    if (SFML_VERSION_MAJOR >= 3) GTEST_SKIP() << "SFML 3 cannot be told to overlook this machine's speakers";
    // ALSA without its configuration has no devices, and complains as loudly as on a machine with none.
    setenv("ALSOFT_DRIVERS", "alsa", 1);         // NOLINT(concurrency-mt-unsafe): no thread has started.
    setenv("ALSA_CONFIG_PATH", "/dev/null", 1);  // NOLINT(concurrency-mt-unsafe): no thread has started.
    testing::internal::CaptureStderr();
    {
        desktop::SfmlSpeaker speaker;
        Audio audio(speaker, {});
        audio.hear_menu();
        audio.play(MenuSound::confirm);
        audio.set_volumes(full_volume);
        audio.hear(view::BotGame({}).frame());
    }
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              "No audio device could be opened, so the game plays in silence.\n");
}

}  // namespace
}  // namespace gobblenet::audio
