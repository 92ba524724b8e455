#!/usr/bin/env bash
# A guest scans the host's screen, steers by touch, catches the host, reloads, and is back in the same seat.
# shellcheck source=tests/e2e/browser/browsers.sh
source "${BASH_SOURCE[0]%/*}/browsers.sh"

scan() {
    at Ann import -silent -window root "${SCREENSHOTS:-.}/party-host.png"
    convert "${SCREENSHOTS:-.}/party-host.png" -resize 200% enlarged.png
    zbarimg --quiet --raw --nodbus enlarged.png >scanned.txt
}

# clicks_as_ann X Y: her window is half the size of the page.
clicks_as_ann() {
    at Ann xdotool mousemove $(($1 / 2)) $(($2 / 2)) click 1
}

# choose LABEL VALUE SHARE COMMAND: has the command click that far along the lobby's row until the page shows that value.
choose() {
    local shown
    point_at "$1" "$3"
    shown=$(value_of "widget('$1').value")
    for _ in {1..20}; do
        [[ $shown != "$2" ]] || return 0
        "$4" "$x" "$y"
        awaits "widget('$1').value !== '$shown' && widget('$1').value"
        shown=$(answer)
    done
    fail "$1 never became $2"
}

open_browser '{}'
size=640x360
mkdir -p Ann/mazes
cp "$pocket_maze" Ann/mazes
open_window Ann --host --as runner
reaches Ann Lobby
eventually scan
check grep -q "^$link" scanned.txt
at Ann xdotool search --onlyvisible --name '^Gobblenet' windowsize --sync 320 180 # It is drawn in software too.

visit "$(<scanned.txt)"
page_shows Lobby
check holds '!isSecureContext'
awaits 'shows(/Ann/)'

# Classic lets them choose their roles. Where Ann must click is read from the page, which under a mouse has her layout.
set_screen 640 360
mouse_click 1 1
awaits 'document.getElementById("game").width === 640 && !widget("Players")'
choose Mode Classic 0.5 clicks_as_ann
choose Maze Pocket 0.5 clicks_as_ann
choose 'Your role' Ghost 0.95 mouse_click
point_at "I'm ready"
anns_button=("$x" "$y")
set_screen 360 640
finger Start 1 1
finger End
awaits 'document.getElementById("game").width === 360 && widget("Players")'

tap "I'm ready"
clicks_as_ann "${anns_button[@]}"
page_reaches Playing
seat=$(own_seat)
check holds "game().match.seats[$seat].ghost"

# swiping RIGHT DOWN EXPRESSION: both players also keep from being idle, when the computer would play for them.
swiping() {
    press Ann Left
    swipe "$1" "$2"
    holds "(({tick, seats, catches}) => seats[$seat].steered && $3)(game().match)" 2000
}
eventually swiping 80 0 'tick > 480'
check holds 'game().match.catches.length === 0'
eventually swiping 0 -80 "catches.some(({ghost, runner}) => ghost === $seat && seats[runner].name === 'Ann')"
swipe 80 0 # Or she would lose her other lives too.
page_shows Playing

people='game().match.seats.map(seat => seat.name).join()'
before=$(value_of "$people")
reload
has_seat "$seat"
awaits "$people === '$before'"
