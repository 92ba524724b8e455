#!/usr/bin/env bash
# Every screen that one person meets, in a real window, by keyboard and mouse.
# shellcheck source=tests/e2e/window/desks.sh
source "${BASH_SOURCE[0]%/*}/desks.sh"

setting_is() {
    eventually grep -qxF -- "$1" Ann/settings.toml
}

# visit PAGE: by its button on the title.
visit() {
    reaches Ann Title
    click Ann "$1"
    sees Ann "$1"
}

open_window Ann
sees Ann Title
visit 'How to play'
press Ann Escape
visit Credits
press Ann Escape
visit Replays
press Ann Escape

visit Settings
press Ann Left
focus Ann 'Your name'
printf 'Zoë 日本\n' | at Ann xclip -selection clipboard -quiet >/dev/null 2>&1 &
eventually at Ann xclip -selection clipboard -out
press Ann ctrl+v
setting_is 'name = "Zoë 日本"'
setting_is 'music = 50'
click Ann 'Change keys…'
sees Ann Keys
choose Ann 'Pause'
sees Ann 'Press a key'
press Ann k Escape Escape
setting_is 'pause = "K"'

visit 'Solo set-up'
press Ann Return
sees Ann Playing
press Ann k
sees Ann Paused
choose Ann 'End the game'
sees Ann Results
choose Ann Leaderboard
sees Ann Leaderboard
press Ann Escape
choose Ann 'Save replay'
logs Ann 'Saved under Replays'
press Ann Escape Escape

visit Replays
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
