# shellcheck shell=bash
# Sourced after rig.sh. Makes a LAN of three hosts on one switch: `one`, `two`, and `client`, which is the test's own.
# `one` and `client` have two interfaces each, so they hear each other twice.

mount -t tmpfs tmpfs /run
for host in switch one two; do ip netns add "$host"; done
ip netns attach client $$
ip -n switch link add lan up type bridge

# plug HOST INTERFACE ADDRESS
plug() {
    ip -n switch link add "$1-$2" type veth peer name "$2" netns "$1"
    ip -n switch link set "$1-$2" master lan up
    ip -n "$1" address add "$3" dev "$2"
    ip -n "$1" link set "$2" up
    ip -n "$1" link set lo up
}
plug one eth0 10.1.0.1/24
plug one eth1 10.2.0.1/24
plug two eth0 10.2.0.2/24
plug client eth0 10.1.0.9/24
plug client eth1 10.2.0.9/24
