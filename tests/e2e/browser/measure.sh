#!/usr/bin/env bash
# measure.sh build/bin build/web/site: prints the figures of docs/developers/browser-client.md.
# shellcheck source=tests/e2e/browser/browsers.sh
source "${BASH_SOURCE[0]%/*}/browsers.sh"

# The page makes every call, but Chromium then draws nothing: with no graphics card, that would take both cores.
spare_processor=
open_phone() {
    open_browser '{}' --disable-gl-drawing-for-tests
    set_screen 390 844 2
}

script_seconds() {
    devtools Performance.getMetrics '{}'
    answer '.metrics | from_entries | .ScriptDuration'
}

start_server --port 19800 --mode tag --maze arena
for _ in 1 2 3; do
    open_phone
    devtools Network.enable '{}'
    devtools Network.emulateNetworkConditions \
        '{"offline": false, "latency": 5, "downloadThroughput": 6250000, "uploadThroughput": 6250000}'
    before_pages 'new MutationObserver(() => document.title.endsWith("Lobby") && (window.arrival ??= performance.now()))
        .observe(document, {subtree: true, childList: true, characterData: true})'
    visit "$link?room=den"
    page_reaches Lobby
    value_of '["In the lobby after no tap,", Math.round(arrival), "ms and",
        performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize || 0), 0), "bytes"].join(" ")'
done

before_pages '{
    const request = requestAnimationFrame;
    window.framesDrawn = 0;
    requestAnimationFrame = draw => request(time => draw(time, ++framesDrawn));
}'
visit "$link?room=full"
page_reaches Lobby
start_bot Bot --count 15 --room full
eventually status_is '[.connections[] | select(.room == "full")] | length == 16'
tap "I'm ready"
page_reaches Playing
awaits 'game().match.tick > 300'
devtools Performance.enable '{"timeDomain": "threadTicks"}'
for slowdown in 1 4; do
    devtools Emulation.setCPUThrottlingRate "{\"rate\": $slowdown}"
    before=$(script_seconds)
    js 'const first = framesDrawn; await new Promise(end => setTimeout(end, 10000)); return framesDrawn - first'
    frames=$(answer)
    spent=$(jq -n "($(script_seconds) - $before) * 1e5 / $frames | round / 100")
    echo "Slowed $slowdown times: $spent ms of script for each of $frames frames in 10 s"
done
