#include "client/audio/songs.hpp"

#include <array>

#include "client/audio/instruments.hpp"

namespace gobblenet::audio {
namespace {

constexpr Song front_door{104,
                          "C Am F G  C Am Dm G  F G Em Am  F G C C",
                          instruments::keys,
                          "e5 - g5 e5 d5 c5 - . | c5 - e5 c5 b4 a4 - . | a4 c5 f5 - e5 - c5 - | d5 - - b4 g4 - . . | "
                          "e5 - g5 e5 a5 g5 - . | e5 - c5 e5 g5 e5 - . | f5 - e5 d5 a4 - d5 f5 | d5 - - - . . g4 b4 | "
                          "a5 - - g5 f5 - c5 - | b4 - d5 - g5 - f5 - | e5 - - d5 b4 - g4 - | a4 - c5 - e5 - - . | "
                          "f5 - a5 - c6 - a5 f5 | g5 - - d5 f5 - d5 b4 | c5 - e5 d5 c5 - - - | . . . . g4 a4 c5 d5",
                          {instruments::round_bass, "1--...5-1-..5-8-", 0.26F},
                          {instruments::pluck, "..5...8...3..5..", 0.09F},
                          "k...h..hk.k.h...",
                          0.25F};

constexpr Song night_drive{124,
                           "Am Am F G  Am Am Dm E  F G Am Am  F G E E",
                           instruments::brass,
                           "a4 - - e5 - - d5 e5 | c5 - b4 - a4 - . . | a4 - - f5 - - e5 f5 | d5 - - - b4 - g4 - | "
                           "a4 - - e5 - - g5 a5 | e5 - d5 - c5 - . . | d5 - f5 - a5 - f5 d5 | e5 - - - g#4 - b4 - | "
                           "c5 - - - f5 - a5 - | g5 - - d5 - - b4 d5 | e5 - - - - - . . | . . a5 g5 e5 d5 c5 d5 | "
                           "c5 - - a4 - - c5 f5 | d5 - - b4 - - d5 g5 | e5 - - - g#5 - - - | b5 - g#5 - e5 - . .",
                           {instruments::buzz_bass, "1.1.8.1.1.1.8.1.", 0.3F},
                           {instruments::pluck, "8.5.3.5.8.5.38.5", 0.07F},
                           "k.h.s.h.k.h.s.hh",
                           0.3F};

constexpr Song boot_sector{
    140,
    "Em Em C D  Em Em C B  Am Em Am Em  C D B B",
    instruments::chip,
    "e5 . b4 . e5 f#5 g5 . | f#5 e5 . b4 . g4 b4 . | c5 . e5 . g5 . e5 c5 | d5 . f#5 . a5 - f#5 . | "
    "g5 . e5 . b5 . g5 e5 | f#5 g5 . e5 . b4 - . | c5 e5 g5 . a5 g5 e5 . | d#5 - f#5 - b4 - . . | "
    "a4 . c5 e5 . c5 a5 . | g5 - e5 . b4 - . . | a4 . c5 e5 . a5 c6 . | b5 - g5 . e5 - . . | "
    "e5 g5 . e5 c5 . g4 . | f#5 a5 . f#5 d5 . a4 . | b4 d#5 f#5 b5 . f#5 d#5 . | b4 - - - . . . .",
    {instruments::chip, "1-..5-..1-..5.8.", 0.17F},
    {instruments::chip, "..3...5...3...5.", 0.05F},
    "k...s..hk.k.s..h",
    0};

constexpr Song picking_time{
    100,
    "F F Bb C  F Dm C F  Bb F Gm C  Bb F C F",
    instruments::marimba,
    "a4 c5 f5 - c5 - a4 - | c5 c5 d5 c5 a4 - . . | bb4 d5 f5 - d5 - bb4 - | g4 a4 bb4 d5 c5 - . . | "
    "a4 c5 f5 - a5 - f5 - | f5 e5 d5 - a4 - d5 - | c5 - e5 g5 e5 - g4 - | f4 - a4 - f5 - . . | "
    "d5 - d5 f5 bb5 - f5 - | a5 - g5 f5 c5 - . . | bb4 - bb4 d5 g5 - d5 - | e5 - d5 e5 g5 - . . | "
    "f5 d5 bb4 - d5 f5 g5 - | a5 f5 c5 - a4 - c5 - | g5 - e5 - c5 d5 e5 - | f5 - - - . . . .",
    {instruments::round_bass, "1-......5-......", 0.26F},
    {instruments::flute, "....3-......5-..", 0.07F},
    "k...h.......h.h.",
    0.12F};

constexpr Song hot_ground{
    138,
    "Dm Dm Eb Dm  Gm Dm Eb A  Bb C Dm Dm  Bb Gm A A",
    instruments::brass,
    "d4 - . d4 f4 - a4 - | g4 f4 . d4 - - . . | eb4 - . eb4 g4 - bb4 - | a4 - - f4 d4 - . . | "
    "g4 - . bb4 d5 - c5 bb4 | a4 - . f4 d5 - a4 - | bb4 - g4 - eb5 - d5 bb4 | c#5 - - - a4 - . . | "
    "d5 - - f5 - - d5 - | e5 - - g5 - - e5 c5 | f5 - e5 d5 a4 - - - | . . d5 . d5 e5 f5 a5 | "
    "bb5 - - f5 - - d5 - | g5 - - d5 - - bb4 - | a4 - c#5 - e5 - g5 - | a5 - - - . e5 c#5 a4",
    {instruments::buzz_bass, "1.11.1.11.1.5.8.", 0.3F},
    {instruments::pluck, "1..5..8.1..5..3.", 0.08F},
    "k..ks.h.k.k.s.hs",
    0.15F};

constexpr Song old_trees{96,
                         "Em D A Em  G D Bm Em  G A Em Em  G A Bm Bm",
                         instruments::flute,
                         "b4 - - e5 g5 - f#5 e5 | f#5 - d5 - a4 - - . | c#5 - - e5 a5 - e5 c#5 | b4 - - - - - . . | "
                         "d5 - - g5 b5 - a5 g5 | a5 - f#5 - d5 - e5 f#5 | d5 - b4 - f#4 - a4 - | e5 - - - - - . . | "
                         "g5 - b5 - d6 - b5 - | c#6 - a5 - e5 - - . | g5 f#5 e5 - b4 - e5 f#5 | g5 - - - - - . . | "
                         "b5 - g5 - d5 - g5 - | e5 - c#5 - a4 - c#5 e5 | f#5 - - d5 b4 - - - | . . . . f#4 - a4 -",
                         {instruments::round_bass, "1-----..5---1-..", 0.25F},
                         {instruments::marimba, "1.5.8.5.3.5.8.5.", 0.1F},
                         "k.....h.k..h..h.",
                         0.28F};

constexpr Song slow_current{84,
                            "D E D E  Bm A G A  F#m G D E  Bm G A A",
                            instruments::bell,
                            "a5 - - - f#5 - e5 - | g#5 - - - b4 - - - | f#5 - a5 - d6 - a5 - | b5 - - g#5 e5 - - - | "
                            "d5 - f#5 - b5 - - - | c#6 - a5 - e5 - - - | d5 - - g5 b5 - a5 g5 | e5 - - - - - - - | "
                            "c#5 - f#5 - a5 - - - | b5 - - - g5 - d5 - | f#5 - - e5 d5 - a4 - | b4 - e5 - g#5 - - - | "
                            "f#5 - - - d6 - b5 - | g5 - - - d5 - b4 - | c#5 - e5 - a5 - - - | - - - - . . e5 -",
                            {instruments::round_bass, "1-------..5-----", 0.26F},
                            {instruments::bubble, "1.58.35.8.53.8.5", 0.1F},
                            "k.....h.....h...",
                            0.42F};

}  // namespace

const Song& menu_song() {
    return front_door;
}

const Song& song_of(Theme theme) {
    constexpr std::array in_theme_order{&night_drive, &boot_sector, &picking_time,
                                        &hot_ground,  &old_trees,   &slow_current};
    return *in_theme_order.at(static_cast<std::size_t>(theme));
}

}  // namespace gobblenet::audio
