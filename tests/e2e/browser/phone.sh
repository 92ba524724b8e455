#!/usr/bin/env bash
# What a phone does to a page: its keyboard, sound, rotation, the Back gesture, lost graphics, a locked screen, and
# files.
# shellcheck source=tests/e2e/browser/browsers.sh
source "${BASH_SOURCE[0]%/*}/browsers.sh"

has_fetched() {
    js_is_true "performance.getEntriesByType('resource').some(entry => entry.name.endsWith('$1'))"
}

enter() {
    eventually js_is_true 'document.activeElement.id === "field"'
    type_text "$1"
    js 'document.activeElement.form.requestSubmit()' >/dev/null
}

start_server --port 19800 --password 'open sesame' --mode tag
open_browser "{\"download.default_directory\": \"$folder/downloads\"}"
before_pages '{
    window.loudest = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (time) {
        loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
        start.call(this, time);
    };
}'
visit "$link?room=den"
page_shows Password
check js_is_true 'loudest === 0'
tap Password
enter 'open sesame'
page_shows Lobby
eventually js_is_true 'loudest > 0.01'

check js_is_true 'performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize || 0), 0) < 1e6'
if has_fetched japanese.otf || has_fetched cyrillic.ttf; then fail "a font was fetched that nobody needs"; fi
tap 'Your name'
enter 'Жさ한🙂שלום'
eventually says 'Жさ한🙂שלום' gobblenet-ctl status
eventually has_fetched japanese.otf
eventually has_fetched cyrillic.ttf
page_shows Lobby scripts

start_bot Bob --room den --password 'open sesame'
eventually shows_text Bob
tap "I'm ready"
page_shows Playing
seat=$(own_seat)

# No swipe moves the page, and the Back gesture opens the menu.
swipe 0 250
check js_is_true 'scrollY === 0 && visualViewport.scale === 1'
js 'history.back()' >/dev/null
page_reaches Menu
tap Resume
has_seat "$seat"

set_screen 844 390
eventually js_is_true 'document.getElementById("game").width === 844'
page_shows Playing landscape
set_screen 360 640

js 'window.graphics = document.getElementById("game").getContext("webgl").getExtension("WEBGL_lose_context");
    addEventListener("webglcontextlost", () => setTimeout(() => graphics.restoreContext()), {capture: true, once: true});
    await new Promise(restored => {
        addEventListener("webglcontextrestored", restored, true);
        graphics.loseContext();
    })' >/dev/null
page_shows Playing restored

# If they are not given back, the page reloads, and needs no password.
js 'graphics.loseContext()' >/dev/null
eventually js_is_true '!window.graphics'
page_shows Playing reloaded
swipe 80 0
has_seat "$seat"

# A locked screen freezes the page until the server has dropped it.
devtools Page.setWebLifecycleState '{"state": "frozen"}'
eventually status_is '.clients == 1'
devtools Page.setWebLifecycleState '{"state": "active"}'
devtools Emulation.setFocusEmulationEnabled '{"enabled": true}'
eventually status_is '.clients == 2'
swipe -80 0
has_seat "$seat"
