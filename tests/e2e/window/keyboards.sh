#!/usr/bin/env bash
# Keys go by position under any layout, and leaving fullscreen puts the window back.
# shellcheck source=tests/e2e/window/desks.sh
source "${BASH_SOURCE[0]%/*}/desks.sh"

# X's codes for the keys where a US layout has these.
readonly q=24 t=28 v=55 control=37

setting_is() {
    eventually grep -qxF -- "$1" Ann/settings.toml
}

window_is_at() {
    at Ann xdotool search --onlyvisible --name '^Gobblenet' windowfocus getwindowgeometry | grep -qF "Position: $1 "
}

open_window Ann --host
reaches Ann Lobby
at Ann setxkbmap ru
click Ann "I'm ready"
reaches Ann Playing
press Ann "$t"
reaches Ann Chat
press Ann Escape Escape
choose Ann Settings
reaches Ann Settings
focus Ann 'Your name'
printf 'Аня' | at Ann xclip -selection clipboard -quiet >/dev/null 2>&1 &
eventually at Ann xclip -selection clipboard -out
at Ann xdotool keydown "$control" key "$v" keyup "$control"
setting_is 'name = "Аня"'

# On a French keyboard that key says A.
at Ann setxkbmap fr
click Ann 'Change keys…'
reaches Ann Keys
press Ann Return
reaches Ann 'Press a key'
press Ann "$q"
setting_is 'up = "Q"'

at Ann xdotool search --onlyvisible --name '^Gobblenet' windowmove 40 30
press Ann F11
eventually window_is_at 0,0
setting_is 'fullscreen = true'
eventually window_is_at 0,0
press Ann F11
eventually window_is_at 40,30
