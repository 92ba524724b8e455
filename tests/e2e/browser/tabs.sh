#!/usr/bin/env bash
# Who a page is: across a reload, beside a second tab, after a crash, and with storage denied. And a slow start.
# shellcheck source=tests/e2e/browser/browsers.sh
source "${BASH_SOURCE[0]%/*}/browsers.sh"

players() {
    gobblenet-ctl status --json | jq -c '[.connections[] | {key, name}] | sort'
}

are_players() {
    [[ $(players) == "$1" ]]
}

start_server --port 19800
open_browser '{}'
first=$(this_tab)
visit "$link?room=den"
page_reaches Lobby

open_tab
# On a busy machine the first tab may take long to answer for its place.
before_pages '{ const later = setTimeout; setTimeout = (work, delay) => later(work, delay > 1000 ? 20 * delay : delay); }'
visit "$link?room=den"
page_reaches Lobby
check json_is 'length == 2 and .[0].key == .[1].key and .[0].name != .[1].name' players
both=$(players)

# The second stays the second, even when the first place is free.
second=$(this_tab)
switch_to_tab "$first"
driver DELETE /window
switch_to_tab "$second"
reload
page_reaches Lobby
check holds 'history.state.slot === 1'

# A claim that nobody answers for is taken over.
js 'localStorage.setItem("gobblenet/slot-0", "")'
open_tab
visit "$link?room=den"
page_reaches Lobby
eventually are_players "$both"

stop_server
start_server --port 19800
open_browser '{"profile.default_content_setting_values.cookies": 2}'
visit "$link?room=den"
page_reaches Lobby
if js 'return localStorage.length' 2>/dev/null; then fail "storage is allowed"; fi
says denied answer
alone=$(players)
reload
page_shows Lobby
check are_players "$alone"

# As on a slow phone, the page is held up for longer than a handshake may take.
open_tab
before_pages '{
    const send = WebSocket.prototype.send;
    let first = 0;
    WebSocket.prototype.send = function (datagram) {
        first ||= Date.now();
        if (Date.now() > first + 12000) send.call(this, datagram);
    };
}'
visit "$link?room=den"
page_reaches Lobby
