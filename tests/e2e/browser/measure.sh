#!/usr/bin/env bash
# measure.sh build/bin build/web/site: prints the figures of docs/browser.md.
# shellcheck source=tests/e2e/browser/browsers.sh
source "${BASH_SOURCE[0]%/*}/browsers.sh"

open_phone() {
    FRAME_GAP_MS=0 open_browser '{}'
    set_screen 390 844 "$1"
}

script_seconds() {
    driver POST /goog/cdp/execute '{"cmd": "Performance.getMetrics", "params": {}}' |
        jq '.metrics | from_entries | .ScriptDuration'
}

start_server --port 19800 --mode tag --maze arena
for _ in 1 2 3 4 5; do
    open_phone 1
    devtools Network.enable '{}'
    devtools Network.emulateNetworkConditions \
        '{"offline": false, "latency": 5, "downloadThroughput": 6250000, "uploadThroughput": 6250000}'
    before_pages 'new MutationObserver(() => document.title.endsWith("Lobby") && (window.arrival ??= performance.now()))
        .observe(document, {subtree: true, childList: true, characterData: true})'
    visit "$link?room=den"
    page_reaches Lobby
    js 'const loads = performance.getEntries().filter(entry => entry.transferSize);
        const bytes = loads.reduce((sum, entry) => sum + entry.transferSize, 0);
        return ["In the lobby after", Math.round(arrival), "ms and", bytes, "bytes"].join(" ")'
done

open_phone 2
before_pages '{
    const request = requestAnimationFrame;
    window.frames_drawn = 0;
    requestAnimationFrame = draw => request(time => draw(time, ++frames_drawn));
}'
visit "$link?room=full"
page_reaches Lobby
start_bot Bot --count 15 --room full
eventually status_is '.players == 16'
tap "I'm ready"
page_reaches Playing
eventually game_is '.match.tick > 400'
devtools Performance.enable '{"timeDomain": "threadTicks"}'
for slowdown in 1 4; do
    devtools Emulation.setCPUThrottlingRate "{\"rate\": $slowdown}"
    before=$(script_seconds)
    frames=$(js 'const first = frames_drawn; await new Promise(end => setTimeout(end, 15000)); return frames_drawn - first')
    jq -nr "\"Slowed $slowdown times: \(($(script_seconds) - $before) * 1e5 / $frames | round / 100) ms a frame, of $frames\""
done
