#!/usr/bin/env bash
# A window with two interfaces on a bridge lists three servers on two hosts once each, and joins one.
# shellcheck source=tests/e2e/window/desks.sh
source "${BASH_SOURCE[0]%/*}/desks.sh"
# shellcheck source=tests/e2e/server/lan.sh
source "$repository/tests/e2e/server/lan.sh"

open_window Ann
press Ann Down Return
sees Ann Join

ip netns exec two gobblenet-server --name Far --data-dir far >far.log &
logs Ann 'Found "Far" at 10.2.0.2:19800'
ip netns exec one gobblenet-server --name First --data-dir first >first.log &
ip netns exec one gobblenet-server --name Second --port 19807 --mode tag --data-dir second >second.log &
logs Ann 'Found "First" at 10.[12].0.1:19800'
logs Ann 'Found "Second" at 10.[12].0.1:19807'
sees Ann Join

press Ann f
eventually grep -q 'favourites = .*10.2.0.2:19800' Ann/servers.toml
press Ann Return
reaches Ann Rooms
check test "$(grep -c 'Found "' Ann.log)" = 3
press Ann Return
reaches Ann Lobby
press Ann Return
reaches Ann Playing
eventually json_is '.players == 1' gobblenet-ctl health 10.2.0.2 --json
