#!/usr/bin/env bash
# From the title screen to a rematch with three windows, by keyboard alone, with nobody typing an address.
# shellcheck source=tests/e2e/window/desks.sh
source "${BASH_SOURCE[0]%/*}/desks.sh"

ip link add eth0 type veth peer name switch
ip address add 192.168.7.2/24 dev eth0
ip link set eth0 up
ip link set switch up

open_window Ann
choose Ann 'Host a game'
sees Ann Host
choose Ann 'Start hosting'
reaches Ann Lobby
choose Ann Invite
sees Ann Invite
press Ann Escape

for name in Bob Cy; do
    open_window "$name"
    choose "$name" 'Join a game'
    logs "$name" "Found \"Ann's game\" at 192.168.7.2:19800"
    sees "$name" Join
    press "$name" Return
    reaches "$name" Lobby
done
press Bob t h i Return
sees Ann Lobby
for name in Ann Cy Bob; do choose "$name" "I'm ready"; done
for name in Ann Bob Cy; do sees "$name" Playing; done
check test "$(cat Ann.log Bob.log Cy.log | grep -c 'You are a runner')" -ge 1

press Cy t
sees Cy Chat
press Cy g o Return Escape
sees Cy Menu
choose Cy 'Room: .*'
sees Cy Room

press Ann Escape
choose Ann 'End the match'
choose Ann 'End it'
for name in Ann Bob Cy; do sees "$name" Results; done
for name in Ann Bob Cy; do press "$name" Return; done
for name in Ann Bob Cy; do reaches "$name" Playing; done

press Cy Escape
choose Cy Leave
reaches Cy 'Leave the room?'
choose Cy Leave
sees Cy Rooms
if control Cy 'Open a new room…'; then fail "a hosted game has one room"; fi
choose Cy Leaderboard
sees Cy Leaderboard

press Ann Escape
choose Ann Leave
sees Ann 'Stop hosting?'
press Ann Right Return
sees Bob Disconnected
press Ann Escape
exits_with 0 Ann
