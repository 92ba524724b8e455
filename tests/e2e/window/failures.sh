#!/usr/bin/env bash
# Each failure is on the screen with a way back, and on standard error.
# shellcheck source=tests/e2e/window/desks.sh
source "${BASH_SOURCE[0]%/*}/desks.sh"

refuses 'no display.*gobblenet-server' env -u DISPLAY gobblenet
refuses 'no display.*"unix:999", which cannot be opened' env DISPLAY=unix:999 gobblenet
refuses 'excludes' gobblenet --solo --host
refuses 'port' gobblenet --connect localhost:99999
refuses '16 characters' gobblenet --solo --name 'seventeen letters'
refuses 'go with --solo' gobblenet --as ghost

open_window Ann --connect 127.0.0.1:19801
sees Ann 'Could not connect'
logs Ann 'No server is running at 127.0.0.1:19801'
press Ann Return
exits_with 1 Ann

# A typed address is still there after a restart.
open_window Bob
press Bob Down Return
reaches Bob Join
press Bob 1 2 7 period 0 period 0 period 2 Return
eventually grep -q 'last_address = "127.0.0.2"' Bob/settings.toml
kill "${process[Bob]}"
wait "${process[Bob]}"
open_window Bob
press Bob Down Return Return
logs Bob 'No server is running at 127.0.0.2'
kill "${process[Bob]}"

# Trying again works once there is a server, which asks for its password; and its successor's key is questioned.
open_window Ann --connect 127.0.0.1
reaches Ann 'Could not connect'
start_server --password sesame
press Ann Right Return
sees Ann Password
press Ann s e s a m e Return
reaches Ann Playing
stop_server
reaches Ann Disconnected
start_server --password sesame --data-dir other
press Ann Right Return
sees Ann "The server's key has changed"
check test "$(grep -c 'connected from' server.log)" = 0
press Ann Right Return
reaches Ann Playing
kill "${process[Ann]}"
wait "${process[Ann]}" || fail "an interrupted game is no failure"

# Host takes the next free port, and says so when there is none.
open_window Ann --host
reaches Ann Lobby
says Ann gobblenet-ctl health 127.0.0.1:19801
kill "${process[Ann]}"
wait "${process[Ann]}"
for port in {19801..19807}; do
    gobblenet-server --port "$port" --data-dir "$port" >/dev/null &
    eventually gobblenet-ctl health "127.0.0.1:$port"
done
open_window Ann --host
sees Ann 'The game could not start'
logs Ann '19800.*19807'
press Ann Return
exits_with 1 Ann

printf '[sound]\nmusic = loud\n' >Ann/settings.toml
open_window Ann --replay missing.replay
sees Ann 'A problem with your profile'
logs Ann 'settings.toml is damaged \(line 2'
press Ann Return
sees Ann 'The replay cannot be played'
logs Ann 'missing.replay'
press Ann Return m m
exits_with 1 Ann
says 'music = loud' cat Ann/settings.toml
