#!/usr/bin/env bash
# A guest scans the host's screen, steers by touch, catches the host, reloads, and is back in the same seat.
# shellcheck source=tests/e2e/browser/browsers.sh
source "${BASH_SOURCE[0]%/*}/browsers.sh"

scan() {
    at Ann import -silent -window root "${SCREENSHOTS:-.}/party-host.png"
    zbarimg --quiet --raw --nodbus "${SCREENSHOTS:-.}/party-host.png" >scanned.txt
}

clicks_as_ann() {
    at Ann xdotool mousemove "$1" "$2" click 1
}

# choose LABEL VALUE COMMAND: has the command click on the lobby's arrow until the page shows that value.
choose() {
    local x y shown
    for _ in {1..20}; do
        read -r x y < <(place_of "$1" 0.95)
        shown=$(js "return gobblenet.describe().widgets.find(widget => widget.label === '$1').value")
        [[ $shown != "$2" ]] || return 0
        "$3" "$x" "$y"
        eventually game_is "any(.widgets[]; .label == \"$1\" and .value != \"$shown\")"
    done
    fail "$1 never became $2"
}

open_browser '{}'
size=800x450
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
set_screen 800 450
mouse_click 1 1
eventually game_is 'all(.widgets[]; .label != "Players")'
choose Mode Classic clicks_as_ann
choose Maze Pocket clicks_as_ann
choose 'Your role' Ghost mouse_click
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

# The key keeps Ann from being idle, and so from being replaced by a bot.
is_caught() {
    press Ann Up
    game_is ".match | .seats as \$seats | \$seats[$seat].steered and
        any(.catches[]; .ghost == $seat and \$seats[.runner].name == \"Ann\")"
}
eventually game_is '.match.tick > 60'
check game_is '.match.catches == []'
swipe 0 -80
eventually is_caught
swipe 80 0 # Or she would lose her other lives too.
page_shows Playing

name=$(js "return gobblenet.describe().match.seats[$seat].name")
reload
has_seat "$seat"
check game_is ".match.seats | .[$seat].name == \"$name\" and (map(select(.name != \"\")) | length == 2)"
