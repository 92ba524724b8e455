#!/usr/bin/env bash
# From the title screen to a rematch with three windows, by keyboard alone, with nobody typing an address.
# shellcheck source=tests/e2e/window/desks.sh
source "${BASH_SOURCE[0]%/*}/desks.sh"

ip link add eth0 type veth peer name switch
ip address add 192.168.7.2/24 dev eth0
ip link set eth0 up
ip link set switch up

open_window Ann
press Ann Down Down Return
sees Ann Host
press Ann Return
reaches Ann Lobby
press Ann Left Left Left Left Return
sees Ann Invite
press Ann Escape Right Right Right Right

for name in Bob Cy; do
    open_window "$name"
    press "$name" Down Return
    logs "$name" "Found \"Ann's game\" at 192.168.7.2:19800"
    sees "$name" Join
    press "$name" Return
    reaches "$name" Lobby
done
press Bob t h i Return Down
sees Ann Lobby
for name in Ann Cy; do press "$name" Return; done
press Bob Right Right Right Right Return
for name in Ann Bob Cy; do sees "$name" Playing; done
check test "$(cat Ann.log Bob.log Cy.log | grep -c 'You are a runner')" -ge 1

press Cy t
sees Cy Chat
press Cy g o Return Escape
sees Cy Menu
press Cy Down Down Return
sees Cy Room

press Ann Escape Down Down Down Down Return Right Return
for name in Ann Bob Cy; do sees "$name" Results; done
for name in Ann Bob Cy; do press "$name" Return; done
for name in Ann Bob Cy; do reaches "$name" Playing; done

press Cy Escape Up Return Right Return
sees Cy Rooms
press Cy Right Return
sees Cy Leaderboard # A hosted game has one room, so the button for a new one is passed over.

press Ann Escape Up Return
sees Ann 'Stop hosting?'
press Ann Right Return
sees Bob Disconnected
press Ann Escape
exits_with 0 Ann
