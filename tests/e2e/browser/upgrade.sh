#!/usr/bin/env bash
# A tab that is left open while the server restarts. It reloads only if the server then has another browser client.
# shellcheck source=tests/e2e/browser/browsers.sh
source "${BASH_SOURCE[0]%/*}/browsers.sh"

restart_server() {
    kill -9 "$server"
    wait "$server" 2>/dev/null || true
    start_server --port 19800
    eventually status_is '.clients == 1'
}

start_server --port 19800
open_browser '{}'
visit "$link?room=den&name=Pia"
page_reaches Lobby
js 'window.stayed = true'
restart_server
awaits 'performance.getEntriesByName(location.origin + "/").length >= 2'
check holds 'window.stayed'

# Now the tab is of an older build than the server's.
js 'document.querySelector("meta[name=build]").content = "0123456789ab"'
restart_server
awaits '!window.stayed'
page_shows Lobby
eventually status_is '[.connections[] | [.room, .name]] == [["den", "Pia"]]'
