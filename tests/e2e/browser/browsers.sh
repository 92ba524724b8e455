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
# Chromium drops all its downloads when the network changes, so that settles first and gets no late IPv6 address.
for device in eth0 switch; do
    ip link set $device addrgenmode none
    ip link set $device up
done
eventually json_is 'map(select(.operstate == "UP")) | length == 2' ip -json link

# With process ids of its own, so that the browsers end with it.
unshare --pid --fork --kill-child --mount-proc chromedriver --port=9515 >chromedriver.log 2>&1 &
session=

# driver METHOD PATH [JSON]: leaves the answer in driver.log.
driver() {
    curl -sS --fail-with-body --noproxy '*' --max-time 120 --output driver.log \
        -X "$1" "http://127.0.0.1:9515$session$2" ${3:+--data-binary "$3"}
}

# answer [FILTER]: prints the driver's last one.
answer() {
    jq -rc ".value | ${1:-.}" driver.log
}

# devtools COMMAND JSON
devtools() {
    driver POST /goog/cdp/execute "{\"cmd\": \"$1\", \"params\": $2}"
}

# js CODE: runs the body of an async function in the page. There `game()` is what client/browser/description.cpp gives.
js() {
    local script="const game = () => gobblenet.describe();
        const widget = label => game().widgets.filter(one => one.label === label).sort((a, b) => b.active - a.active)[0];
        const shows = pattern => game().widgets.some(one => pattern.test(one.label + one.value));
        return (async () => {$1})()"
    driver POST /execute/sync "$(jq -n --arg script "$script" '{$script, args: []}')"
}

# value_of EXPRESSION
value_of() {
    js "return $1"
    answer
}

# holds EXPRESSION [MILLISECONDS]: whether it is true in the page, or becomes so. Waiting there costs far less than here.
holds() {
    js "for (const end = Date.now() + ${2:-0}; ; await new Promise(wake => setTimeout(wake, 50))) {
        let found;
        try { if (found = $1) return found; } catch (error) { found = error; }
        if (Date.now() >= end) throw new Error([found, document.title, document.body.innerText, window.failure]);
    }"
}

# awaits EXPRESSION: until it is true in the page, which may reload meanwhile. Its value is then the answer.
awaits() {
    eventually holds "$1" 5000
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

# There is no graphics card, so frames are few, and their triangles are drawn only for a screenshot.
spare_processor='{
    const request = requestAnimationFrame;
    requestAnimationFrame = frame => setTimeout(() => request(frame), 100);
    const draw = WebGLRenderingContext.prototype.drawArrays;
    WebGLRenderingContext.prototype.drawArrays = function (...values) { if (window.posing) draw.apply(this, values); };
}'

prepare_tab() {
    set_screen 360 640
    devtools Emulation.setTouchEmulationEnabled '{"enabled": true, "maxTouchPoints": 5}'
    before_pages "$spare_processor
        addEventListener('error', event => window.failure = event.message);
        addEventListener('securitypolicyviolation', event => window.failure = event.violatedDirective);"
}

# open_browser PREFERENCES [FLAG]: a phone with a new profile, in place of the last.
open_browser() {
    [[ -z $session ]] || driver DELETE ''
    session=
    eventually driver GET /status
    # It runs as the namespace's root, so it cannot have its sandbox.
    driver POST /session "$(jq -n --argjson prefs "$1" --arg flag "${2:---no-first-run}" \
        --arg profile "$(mktemp -dp "$folder")" '
        {$prefs, args: ["--headless", "--no-sandbox", "--no-proxy-server", "--disable-dev-shm-usage", "--mute-audio",
            "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-watchdog",
            "--disable-component-update", "--user-data-dir=\($profile)", $flag]}
        | {capabilities: {alwaysMatch: {"goog:chromeOptions": ., timeouts: {script: 110000}}}}')"
    session=/session/$(answer .sessionId)
    prepare_tab
}

visit() {
    driver POST /url "{\"url\": \"$1\"}"
}

reload() {
    driver POST /refresh '{}'
}

this_tab() {
    driver GET /window
    answer
}

switch_to_tab() {
    driver POST /window "{\"handle\": \"$1\"}"
}

open_tab() {
    driver POST /window/new '{"type": "tab"}'
    switch_to_tab "$(answer .handle)"
    prepare_tab
}

# page_reaches SCREEN
page_reaches() {
    awaits "document.title === 'Gobblenet - $1' && !window.failure"
}

notice_says() {
    awaits "/$1/.test(document.getElementById('notice').innerText)"
}

# screenshot FILE
screenshot() {
    js 'window.posing = true; for (const frame of [1, 2]) await new Promise(requestAnimationFrame)' &&
        driver GET /screenshot && answer | base64 --decode >"$1" && js 'window.posing = false'
}

is_drawn() {
    screenshot "$1" && (($(identify -format %k "$1") > 300))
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

# point_at LABEL [SHARE OF ITS WIDTH]: sets $x and $y to a point in that widget, in CSS pixels.
point_at() {
    awaits "(({x, y, width, height}) => [x + width * ${2:-0.5}, y + height / 2])(widget(\"$1\"))
        .map(pixels => Math.round(pixels / devicePixelRatio))"
    read -r x y < <(answer @tsv)
}

# tap LABEL
tap() {
    point_at "$1"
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
    devtools Input.insertText "{\"text\": \"$1\"}"
}

own_seat() {
    awaits 'game().match.seats.some(seat => seat.own)'
    value_of 'game().match.seats.findIndex(seat => seat.own)'
}

# The swipe takes the seat back from the computer, which plays for whoever is idle.
steers() {
    swipe 80 0
    holds "game().match.seats[$1].own && game().match.seats[$1].steered" 2000
}

# has_seat NUMBER: the server lets this page steer it, and the match moves on.
has_seat() {
    page_reaches Playing
    eventually steers "$1"
    awaits 'game().match.tick'
    awaits "game().match.tick > $(answer) + 30"
}
