#!/usr/bin/env bash
# gobblenet-bot takes the seats that it is asked to, reports them, and fails when it is refused.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/rig.sh"

# finish PID NAME FILTER: interrupted, the bot succeeds, and its report passes jq's test.
finish() {
    kill -TERM "$1"
    wait "$1" || fail "$2 exited with $?"
    check json_is "$3" tail -n 1 "$2.log"
}

refuses 'Spectators open no rooms' gobblenet-bot --connect 127.0.0.1 --as spectator --room-size 2
refuses 'at most 16 characters' gobblenet-bot --connect 127.0.0.1 --name 'A name that is far too long'

start_server --max-rooms 4
start_bot Fan --room den --as spectator --json
fan=$bot
start_bot Ann --room den --as runner --json
ann=$bot
start_bot Bob --room den --as ghost --skill wander --json
bob=$bot
start_bot Crowd --count 9 --room-size 3 --skill wander --poll --json
eventually status_is '.players == 11 and .spectators == 1'
refuses 'limit of 4 rooms' gobblenet-bot --connect 127.0.0.1 --room attic --seconds 60

# Each runner scores without a key being pressed, so by the time that one more has, all have been playing.
scores_in_den() {
    json_is '.clients[0].best_score > 0' gobblenet-bot --connect 127.0.0.1 --room den --as runner --seconds 6 --json
}
eventually scores_in_den

finish "$bot" Crowd '.connected == 9 and .dropped == 0 and .snapshots_per_s > 0 and (.clients | length) == 9'
finish "$fan" Fan '.clients == [{role: "spectator", roles: ["spectator"], best_score: 0}] and .snapshots_per_s > 0'
finish "$bob" Bob '.clients[0].roles == ["ghost"]'
finish "$ann" Ann '.clients[0].role == "runner" and .clients[0].best_score > 0'
eventually status_is '.players == 0'
