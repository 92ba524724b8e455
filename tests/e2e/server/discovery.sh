#!/usr/bin/env bash
# Three hosts on a bridge. The client has two interfaces on it, and finds each server once.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"
# shellcheck source=tests/e2e/server/lan.sh
source "$repository/tests/e2e/server/lan.sh"

says 'No games found.*firewall' gobblenet-ctl discover

ip netns exec one gobblenet-server --name First >first.log &
ip netns exec one gobblenet-server --name Second --port 19807 --mode tag >second.log &
# This one's machine has IPv6 off.
ip netns exec two bash -c 'echo 1 >/proc/sys/net/ipv6/conf/all/disable_ipv6; exec gobblenet-server --name Third --private-only --data-dir third' >third.log &
eventually json_is 'length >= 3' gobblenet-ctl discover --json

gobblenet-bot --connect 10.2.0.2 --seconds 250 >bot.log 2>&1 &
eventually json_is '.players == 1' gobblenet-ctl health 10.2.0.2 --json
eventually json_is 'sort_by(.name) | map([.name, .port, .mode, .players, (.address | split(".")[3])]) ==
    [["First", 19800, "classic", 0, "1"], ["Second", 19807, "tag", 0, "1"], ["Third", 19800, "classic", 1, "2"]]' \
    gobblenet-ctl discover --json

# On its own host a server answers by loopback and by broadcast.
eventually json_is 'length == 3 and all(.address | startswith("10."))' ip netns exec one gobblenet-ctl discover --json

ip -n two address add 203.0.113.2/24 dev eth0
ip -n client address add 203.0.113.9/24 dev eth1
refuses 'its own network' gobblenet-bot --connect 203.0.113.2 --seconds 60

# The client moves to another address in mid-game, and keeps its connection.
ip -n client address del 10.2.0.9/24 dev eth1
ip -n client address add 10.2.0.10/24 dev eth1
eventually json_is '.connections[0].address | startswith("10.2.0.10:")' gobblenet-ctl --data-dir third status --json
check test "$(grep -c 'connected from' third.log)" = 1
