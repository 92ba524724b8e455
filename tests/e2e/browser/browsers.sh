# shellcheck shell=bash
# Sourced by each test, whose arguments are the folders of the programs and of the browser client. The server is at an
# address other than loopback, since only there does a browser treat plain HTTP as it does at a party.
# Commands go to the browser that was opened last, by WebDriver. With SCREENSHOTS set to a folder, pictures are kept.
# shellcheck source=tests/e2e/server/checks.sh
source "${BASH_SOURCE[0]%/*}/../server/checks.sh"
[[ -e ${2:-}/index.html ]] || skip "the browser client is not built; ./run web builds it"
command -v chromedriver >/dev/null || skip "Chromium and chromedriver are not installed"
# shellcheck disable=SC2034 # The tests use it.
site=$(realpath "$2")
# shellcheck source=tests/e2e/window/desks.sh
source "${BASH_SOURCE[0]%/*}/../window/desks.sh"

readonly host=192.168.7.2
# shellcheck disable=SC2034 # The tests use it.
readonly link=http://$host:19800/ pocket_maze=$repository/tests/e2e/browser/pocket.txt
ip link add eth0 type veth peer name switch
ip address add $host/24 dev eth0
ip link set eth0 up
ip link set switch up

# With process ids of its own, so that the browsers end with it.
unshare --pid --fork --kill-child --mount-proc chromedriver --port=9515 >chromedriver.log 2>&1 &
session=

# driver METHOD PATH [JSON]: prints the answer's value.
driver() {
    local answer
    answer=$(curl -sS --noproxy '*' --max-time 120 -X "$1" "http://127.0.0.1:9515$session$2" ${3:+--data-binary "$3"}) &&
        jq -rc '.value | if (objects.error // false) then error(.message) else . end' <<<"$answer"
}

# devtools COMMAND JSON
devtools() {
    driver POST /goog/cdp/execute "{\"cmd\": \"$1\", \"params\": $2}" >/dev/null
}

# js CODE: runs the body of an async function in the page, and prints what it returns.
js() {
    driver POST /execute/sync "$(jq -n --arg code "return (async () => {$1})()" '{script: $code, args: []}')"
}

js_is_true() {
    [[ $(js "return Boolean($1)") == true ]]
}

# before_pages CODE: runs it at the start of each page in this tab.
before_pages() {
    devtools Page.addScriptToEvaluateOnNewDocument "$(jq -n --arg source "$1" '{$source}')"
}

# set_screen WIDTH HEIGHT [DENSITY]: a phone's.
set_screen() {
    devtools Emulation.setDeviceMetricsOverride \
        "{\"width\": $1, \"height\": $2, \"deviceScaleFactor\": ${3:-1}, \"mobile\": true}"
}

# Few frames, since the processor draws them.
prepare_tab() {
    set_screen 360 640
    devtools Emulation.setTouchEmulationEnabled '{"enabled": true, "maxTouchPoints": 5}'
    before_pages "{
        const request = requestAnimationFrame;
        requestAnimationFrame = draw => setTimeout(() => request(draw), ${FRAME_GAP_MS:-250});
        addEventListener('error', event => window.failure = event.message);
        addEventListener('securitypolicyviolation', event => window.failure = event.violatedDirective);
    }"
}

# open_browser PREFERENCES [FLAG]: a phone with a new profile, in place of the last.
open_browser() {
    [[ -z $session ]] || driver DELETE '' >/dev/null
    session=
    eventually driver GET /status
    local options
    # It runs as the namespace's root, so it cannot have its sandbox.
    options=$(jq -n --argjson prefs "$1" --arg flag "${2:---no-first-run}" --arg profile "$(mktemp -dp "$folder")" '
        {$prefs, args: ["--headless", "--no-sandbox", "--no-proxy-server", "--disable-dev-shm-usage", "--mute-audio",
            "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-watchdog",
            "--disable-component-update", "--user-data-dir=\($profile)", $flag]}')
    session=/session/$(driver POST /session "{\"capabilities\": {\"alwaysMatch\": {\"goog:chromeOptions\": $options,
        \"timeouts\": {\"script\": 110000}}}}" | jq -r .sessionId)
    prepare_tab
}

visit() {
    driver POST /url "$(jq -n --arg url "$1" '{$url}')" >/dev/null
}

reload() {
    driver POST /refresh '{}' >/dev/null
}

switch_to_tab() {
    driver POST /window "{\"handle\": \"$1\"}" >/dev/null
}

open_tab() {
    switch_to_tab "$(driver POST /window/new '{"type": "tab"}' | jq -r .handle)"
    prepare_tab
}

page_is_on() {
    js 'return [document.title, document.body.innerText, window.failure].join("\n")' >page.log
    grep -qxF "Gobblenet - $1" page.log
}

# page_reaches SCREEN
page_reaches() {
    eventually page_is_on "$1"
    check js_is_true '!window.failure'
}

# game_is FILTER: jq's test of what client/browser/description.cpp gives.
game_is() {
    json_is "$1" js 'return gobblenet.describe()'
}

shows_text() {
    game_is "any(.widgets[]; .label + .value | test(\"$1\"))"
}

notice_says() {
    eventually js_is_true "/$1/.test(document.getElementById('notice').innerText)"
}

# screenshot FILE
screenshot() {
    driver GET /screenshot | base64 --decode >"$1"
}

is_drawn() {
    screenshot "$1"
    (($(identify -format %k "$1") > 300))
}

# page_shows SCREEN [NAME OF THE PICTURE]: reaches it, and finds it drawn in many colours.
page_shows() {
    page_reaches "$1"
    eventually is_drawn "${SCREENSHOTS:-.}/${0##*/}-page-${2:-${1//[^a-zA-Z]/-}}.png"
}

# finger Start|Move X Y, or finger End
finger() {
    devtools Input.dispatchTouchEvent "{\"type\": \"touch$1\", \"touchPoints\": [${2:+{\"x\": $2, \"y\": $3\}}]}"
}

# place_of LABEL [SHARE OF ITS WIDTH]: prints the CSS pixels of a point in that widget.
place_of() {
    local widget="[.widgets[] | select(.label == \"$1\")] | sort_by(.active | not)[0]"
    eventually game_is "$widget"
    js 'return {...gobblenet.describe(), density: document.getElementById("game").width / innerWidth}' |
        jq -r ".density as \$density | $widget | [.x + .width * ${2:-0.5}, .y + .height / 2 | . / \$density | round] | @tsv"
}

# tap LABEL
tap() {
    local x y
    read -r x y < <(place_of "$1")
    finger Start "$x" "$y"
    finger End
}

# mouse_click X Y
mouse_click() {
    local type
    for type in Pressed Released; do
        devtools Input.dispatchMouseEvent "{\"type\": \"mouse$type\", \"x\": $1, \"y\": $2, \"button\": \"left\"}"
    done
}

# swipe RIGHT DOWN: from the middle of the screen.
swipe() {
    finger Start 180 360
    finger Move $((180 + $1 / 2)) $((360 + $2 / 2))
    finger Move $((180 + $1)) $((360 + $2))
    finger End
}

# As a phone's keyboard types: with no keystrokes.
type_text() {
    devtools Input.insertText "$(jq -n --arg text "$1" '{$text}')"
}

own_seat() {
    js 'return gobblenet.describe().match.seats.findIndex(seat => seat.own)'
}

# The swipe takes the seat back from the computer, which plays for whoever is idle.
steers() {
    swipe 80 0
    game_is ".match.seats[$1] | .own and .steered"
}

# has_seat NUMBER: the server lets this page steer it, and the match moves on.
has_seat() {
    page_reaches Playing
    eventually steers "$1"
    eventually game_is ".match.tick > $(js 'return gobblenet.describe().match.tick') + 30"
}
