#!/usr/bin/env bash
# Every screen that one person meets, in a real window, by keyboard and mouse.
# shellcheck source=tests/e2e/window/desks.sh
source "${BASH_SOURCE[0]%/*}/desks.sh"

setting_is() {
    eventually grep -qxF -- "$1" Ann/settings.toml
}

# visit PAGE X Y: by its button on the title.
visit() {
    reaches Ann Title
    click Ann "$2" "$3"
    sees Ann "$1"
}

open_window Ann
sees Ann Title
visit 'How to play' 130 364
press Ann Escape
visit Credits 130 444
press Ann Escape
visit Replays 300 404
press Ann Escape

visit Settings 300 364
press Ann Left Down Down Down
printf 'Zoë 日本\n' | at Ann xclip -selection clipboard -quiet >/dev/null 2>&1 &
eventually at Ann xclip -selection clipboard -out
press Ann ctrl+v
setting_is 'name = "Zoë 日本"'
setting_is 'music = 50'
click Ann 700 424
sees Ann Keys
press Ann Down Down Down Down Down Down Down Down Return
sees Ann 'Press a key'
press Ann k Escape Escape
setting_is 'pause = "K"'

visit 'Solo set-up' 300 310
press Ann Return
sees Ann Playing
press Ann k
sees Ann Paused
press Ann Down Down Down Return
sees Ann Results
press Ann Right Right Return
sees Ann Leaderboard
press Ann Escape Right Return
logs Ann 'Saved under Replays'
press Ann Escape Escape

visit Replays 300 404
press Ann Return
sees Ann Replay
press Ann Escape Escape
exits_with 0 Ann

saved=(Ann/replays/2*)
says 'Zoë 日本' gobblenet-ctl replay verify "${saved[0]}"
open_window Ann --replay "${saved[0]}"
reaches Ann Replay
press Ann F11
setting_is 'fullscreen = true'
sees Ann Replay
