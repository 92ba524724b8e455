#!/usr/bin/env bash
# A guest scans the host's screen, steers by touch, catches the host, reloads, and is back in the same seat.
# shellcheck source=tests/e2e/browser/browsers.sh
source "${BASH_SOURCE[0]%/*}/browsers.sh"

scan() {
    at Ann import -silent -window root "${SCREENSHOTS:-.}/party-host.png"
    convert "${SCREENSHOTS:-.}/party-host.png" -resize 200% enlarged.png
    zbarimg --quiet --raw --nodbus enlarged.png >scanned.txt
}

clicks_as_ann() {
    at Ann xdotool mousemove "$1" "$2" click 1
}

# choose LABEL VALUE SHARE COMMAND: has the command click that far along the lobby's row until the page shows that value.
choose() {
    local x y shown
    for _ in {1..20}; do
        read -r x y < <(place_of "$1" "$3")
        shown=$(js "return gobblenet.describe().widgets.find(widget => widget.label === '$1').value")
        [[ $shown != "$2" ]] || return 0
        "$4" "$x" "$y"
        eventually game_is "any(.widgets[]; .label == \"$1\" and .value != \"$shown\")"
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

visit "$(<scanned.txt)"
page_shows Lobby
check js_is_true '!isSecureContext'
eventually shows_text Ann

# Where Ann must click is read from the page, which under a mouse has her layout.
set_screen 640 360
mouse_click 1 1
eventually game_is 'all(.widgets[]; .label != "Players")'
choose Mode Classic 0.5 clicks_as_ann
choose Maze Pocket 0.5 clicks_as_ann
choose 'Your role' Ghost 0.95 mouse_click
read -r ready_x ready_y < <(place_of "I'm ready")
set_screen 360 640
finger Start 1 1
finger End
eventually shows_text Players

tap "I'm ready"
clicks_as_ann "$ready_x" "$ready_y"
page_reaches Playing
seat=$(own_seat)
check game_is ".match.seats[$seat].ghost"

# swiping RIGHT DOWN FILTER: both players also keep from being idle, when the computer would play for them.
swiping() {
    press Ann Left
    swipe "$1" "$2"
    game_is ".match | .seats as \$seats | \$seats[$seat].steered and ($3)"
}
eventually swiping 80 0 '.tick > 480'
check game_is '.match.catches == []'
eventually swiping 0 -80 "any(.catches[]; .ghost == $seat and \$seats[.runner].name == \"Ann\")"
swipe 80 0 # Or she would lose her other lives too.
page_shows Playing

name=$(js "return gobblenet.describe().match.seats[$seat].name")
reload
has_seat "$seat"
check game_is ".match.seats | .[$seat].name == \"$name\" and (map(select(.name != \"\")) | length == 2)"
