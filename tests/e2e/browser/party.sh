#!/usr/bin/env bash
# A guest scans the host's screen, steers by touch, catches the host, reloads, and is back in the same seat.
# shellcheck source=tests/e2e/browser/browsers.sh
source "${BASH_SOURCE[0]%/*}/browsers.sh"

# The runner stands in a pocket. The guest's ghost circles past it for good unless it is steered up, and the
# computer's ghosts have a slow walk of minutes to get there.
{
    echo '###############################'
    echo '#######R#######################'
    echo '####### #######################'
    echo '#G            #################'
    echo '# ########### #################'
    echo '#             #################'
    echo '### ###########################'
    for _ in 1 2 3 4 5 6; do
        echo '###~~~~~~~~~~~~~~~~~~~~~~~~~~~#'
        echo '#############################~#'
        echo '###~~~~~~~~~~~~~~~~~~~~~~~~~~~#'
        echo '###~###########################'
    done
    echo '###..........GGGGGGG..........#'
    echo '###############################'
} >pocket.txt

scan() {
    at Ann import -silent -window root "${SCREENSHOTS:-.}/party-host.png"
    zbarimg --quiet --raw --nodbus "${SCREENSHOTS:-.}/party-host.png" >scanned.txt
}

open_browser '{}'
size=800x450
open_window Ann --host --maze pocket.txt --as runner
reaches Ann Lobby
eventually scan
check grep -q "^$link" scanned.txt

visit "$(<scanned.txt)"
page_shows Lobby
check js_is_true '!isSecureContext'
eventually shows_text Ann
tap "I'm ready"
press Ann Return
page_reaches Playing
seat=$(own_seat)
check game_is ".match.seats[$seat].ghost"

# The key keeps Ann from being idle, and so from being replaced by a bot.
is_caught() {
    press Ann Up
    game_is ".match | .seats as \$seats | any(.catches[]; .ghost == $seat and \$seats[.runner].name == \"Ann\")"
}
eventually game_is '.match.tick > 60'
check game_is '.match.catches == []'
swipe 0 -80
eventually is_caught
check game_is ".match.seats[$seat] | .steered and .joystick == 1"
logs Ann 'You are a ghost'
page_shows Playing

name=$(js "return gobblenet.describe().match.seats[$seat].name")
reload
page_reaches Playing
swipe 80 0
has_seat "$seat"
check game_is ".match.seats | .[$seat].name == \"$name\" and (map(select(.name != \"\")) | length == 2)"
