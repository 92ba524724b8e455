#!/usr/bin/env bash
# What a phone does to a page: its keyboard, sound, rotation, the Back gesture, lost graphics and a locked screen.
# shellcheck source=tests/e2e/browser/browsers.sh
source "${BASH_SOURCE[0]%/*}/browsers.sh"

fonts_fetched="performance.getEntriesByType('resource').filter(({name}) => /japanese|cyrillic/.test(name)).length"

enter() {
    awaits 'document.activeElement.id === "field"'
    type_text "$1"
    js 'document.activeElement.form.requestSubmit()'
}

start_server --port 19800 --password 'open sesame' --mode tag --maze "$pocket_maze"
open_browser '{}'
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
check holds 'loudest === 0'
tap 'Type or paste it'
enter 'open sesame'
page_shows Lobby
awaits 'loudest > 0.01'

check holds 'performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize || 0), 0) < 1e6'
check holds "$fonts_fetched === 0"
tap 'Your name'
enter 'Жさ한🙂שלום'
eventually status_is '.connections[0].name == "Жさ한🙂שלום"'
awaits "$fonts_fetched === 2"
page_shows Lobby scripts

# Firefox measures right-to-left text as if it ended where it starts.
js 'const pen = CanvasRenderingContext2D.prototype, measure = pen.measureText;
    pen.measureText = function (text) {
        const {width, actualBoundingBoxAscent, actualBoundingBoxDescent} = measure.call(this, text);
        return {width, actualBoundingBoxAscent, actualBoundingBoxDescent,
            actualBoundingBoxLeft: width, actualBoundingBoxRight: 0};
    };
    const {pixels} = gobblenetFonts.draw("שלום", 20, 0, 0);
    pen.measureText = measure;
    return pixels.filter(level => level > 128).length'
check test "$(answer)" -gt 200

tap "I'm ready"
page_shows Playing
seat=$(own_seat)

# No swipe moves the page, and the Back gesture opens the menu.
swipe 0 250
check holds 'scrollY === 0 && visualViewport.scale === 1'
js 'history.back()'
page_reaches Menu
tap 'Back to the match'
has_seat "$seat"

set_screen 844 390
awaits 'document.getElementById("game").width === 844'
page_shows Playing landscape
set_screen 360 640

graphics='document.getElementById("game").getContext("webgl")'
js "const control = $graphics.getExtension('WEBGL_lose_context');
    addEventListener('webglcontextlost', () => setTimeout(() => control.restoreContext()), {capture: true, once: true});
    control.loseContext()"
awaits "!$graphics.isContextLost()"
page_shows Playing restored

# If they are not given back, the page reloads, and needs no password.
js "window.stayed = true; $graphics.getExtension('WEBGL_lose_context').loseContext()"
awaits '!window.stayed'
page_shows Playing reloaded
has_seat "$seat"

# A locked screen freezes the page until the server has dropped it.
devtools Page.setWebLifecycleState '{"state": "frozen"}'
eventually status_is '.clients == 0'
devtools Page.setWebLifecycleState '{"state": "active"}'
devtools Emulation.setFocusEmulationEnabled '{"enabled": true}'
eventually status_is '.clients == 1'
has_seat "$seat"
