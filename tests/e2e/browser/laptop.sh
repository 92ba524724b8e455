#!/usr/bin/env bash
# With a keyboard, a mouse and a gamepad: chat, steering, a replay that is saved and opened again, and a dropped maze.
# Then as a TV, and as a stream's source.
# shellcheck source=tests/e2e/browser/browsers.sh
source "${BASH_SOURCE[0]%/*}/browsers.sh"

# key_goes Down|Up CODE WHAT_IT_TYPES
key_goes() {
    devtools Input.dispatchKeyEvent "{\"type\": \"key$1\", \"code\": \"$2\", \"key\": \"$3\"}"
}

key() {
    key_goes Down "$@"
    key_goes Up "$@"
}

click_on() {
    point_at "$1"
    mouse_click "$x" "$y"
}

# steers_to NUMBER COMMAND...: up is 1, left 2, down 3 and right 4.
steers_to() {
    "${@:2}"
    holds "game().match.seats.some(seat => seat.own && seat.steered && seat.joystick === $1)" 2000
}

# A pad that is plugged in anew each time, with the cross held right.
push_pad() {
    js 'const buttons = Array.from({length: 17}, (_, number) => ({pressed: number === 15}));
        dispatchEvent(new Event("gamepadconnected"));
        for (const pads of [[], [{buttons, axes: [0, 0], id: "Test pad", mapping: "standard"}]]) {
            navigator.getGamepads = () => pads;
            for (const frame of [1, 2]) await new Promise(requestAnimationFrame);
        }'
}

shows_code() {
    screenshot tv.png && [[ $(zbarimg --quiet --raw --nodbus tv.png) == "$link"* ]]
}

start_server --port 19800 --mode tag --maze "$pocket_maze"
open_browser '{}'
set_screen 640 360
devtools Emulation.setTouchEmulationEnabled '{"enabled": false}'
devtools Browser.setDownloadBehavior "{\"behavior\": \"allow\", \"downloadPath\": \"$folder/downloads\"}"
visit "$link?room=den&name=Pia"
page_shows Lobby
click_on "I'm ready"
page_shows Playing

# On a Russian keyboard, keys go by their place and type their own letters.
eventually steers_to 2 key_goes Down KeyA ф
key_goes Up KeyA ф
eventually steers_to 1 key_goes Down ArrowUp ArrowUp
key_goes Up ArrowUp ArrowUp
key KeyT е
page_reaches Chat
key KeyL д
key KeyF а
key Enter Enter
awaits 'shows(/да$/)'
page_reaches Playing
eventually steers_to 4 push_pad

key Escape Escape
click_on 'Save replay'
eventually compgen -G 'downloads/*.replay'
driver POST /element '{"using": "css selector", "value": "#picker"}'
driver POST "/element/$(answer '.[]')/value" "{\"text\": \"$(realpath downloads/*.replay)\"}"
page_shows Replay
awaits 'game().match.seats.some(seat => seat.name === "Pia")'

for type in dragEnter drop; do
    devtools Input.dispatchDragEvent "{\"type\": \"$type\", \"x\": 100, \"y\": 100,
        \"data\": {\"items\": [], \"files\": [\"$pocket_maze\"], \"dragOperationsMask\": 1}}"
done
page_reaches Maze
awaits 'shows(/pocket/i)'

visit about:blank
stop_server
start_server --port 19800
visit "$link?view=tv"
page_reaches Waiting
eventually shows_code
visit "$link?view=clean"
page_reaches Waiting
check holds '!widget("QR code")'
