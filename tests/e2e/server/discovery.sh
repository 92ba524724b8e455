#!/usr/bin/env bash
# Three hosts on a bridge. The client has two interfaces on it, and finds each server once.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"
# shellcheck source=tests/e2e/server/lan.sh
source "$repository/tests/e2e/server/lan.sh"

says 'No games found on this machine, 10.1.0.0/24, 10.2.0.0/24.*firewall' gobblenet-ctl discover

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

# A public address is a stranger's if it lies beyond a router, and a neighbour's on an attached network, as on Hamachi.
ip -n client address add 25.1.1.9/8 dev eth1
ip -n two route add default dev eth0
ip -n client route add 10.2.0.2 dev eth1 src 25.1.1.9
refuses 'its own network' gobblenet-bot --connect 10.2.0.2 --seconds 60
ip -n client route del 10.2.0.2
ip -n two address add 25.2.2.2/8 dev eth0
eventually gobblenet-ctl health 25.2.2.2
check gobblenet-bot --connect 025.002.002.002 --as spectator --seconds 2

# The same for a neighbour's global IPv6 address.
ip netns exec one gobblenet-server --port 19900 --private-only --data-dir fourth >fourth.log &
if ip -n one address add 2001:db8::1/64 dev eth0 nodad; then
    ip -n client address add 2001:db8::9/64 dev eth0 nodad
    eventually gobblenet-bot --connect 'http://[2001:db8::1]:19900/' --seconds 1
fi
eventually grep -q 'will not find this server.*ports 19800 to 19807' fourth.log
ip netns exec one gobblenet-server --port 19801 --bind 10.1.0.1 --data-dir fifth >fifth.log &
eventually grep -q 'will not find this server.*--bind' fifth.log

# The client moves to another address in mid-game, and keeps its connection.
ip -n client address del 10.2.0.9/24 dev eth1
ip -n client address add 10.2.0.10/24 dev eth1
eventually json_is '.connections[0].address | startswith("10.2.0.10:")' gobblenet-ctl --data-dir third status --json
check test "$(grep -c 'connected from 10' third.log)" = 1

# It moves again, to an address that --private-only refuses.
ip -n client address add 203.0.113.9/32 dev eth1
ip -n client address del 10.2.0.10/24 dev eth1
ip -n client route add 10.2.0.2 dev eth1 src 203.0.113.9
eventually json_is '.connections == []' gobblenet-ctl --data-dir third status --json
says 'private_only|its own network' cat third.log
