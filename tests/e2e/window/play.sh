#!/usr/bin/env bash
# A dedicated server and three windows: a runner, a ghost and a spectator.
# shellcheck source=tests/e2e/window/desks.sh
source "${BASH_SOURCE[0]%/*}/desks.sh"

# Left alone, the runner stops at the corner with no points and the ghost circles the top. Holding "down" takes her
# along the dots, and him after her.
cat >maze.txt <<'EOF'
###############
#o...........o#
#.###########.#
#      G      #
#### ##-#######
#### #HHH######
#### ##########
####     R#####
####.##########
####.##########
####.##########
###############
EOF
start_server --maze maze.txt
open_window Ann --connect 127.0.0.1 --as runner
logs Ann 'You are a runner'
reaches Ann Playing
press Ann p # Alone, she pauses at once, and so is not caught while the others start.
open_window Bob --connect localhost --as ghost
open_window Cy --connect '[::1]:19800' --as spectator
logs Bob 'You are a ghost'
sees Cy Watching

# A fresh match, so that everyone is at their start.
press Ann Escape
choose Ann 'End the match'
choose Ann 'End it'
sees Ann Results
reaches Bob Results
press Ann Return
press Bob Return
reaches Ann Playing
reaches Bob Playing

at Ann xdotool keydown Down
at Bob xdotool keydown s
for name in Ann Bob Cy; do logs "$name" 'Bob caught Ann, who has 30 points'; done
at Ann xdotool keyup Down # Or a slow machine sees her lose her other lives too.
at Bob xdotool keyup s
sees Ann Playing
sees Bob Playing
press Cy f o F3
sees Cy Watching

# A killed client gets its seat back.
kill -9 "${process[Bob]}"
wait "${process[Bob]}" || true
open_window Bob --connect 127.0.0.1
logs Bob 'You are a ghost'
eventually status_is '.connections | length == 3'

# A server that stalls is waited for, and one that is killed is named.
kill -STOP "$server"
logs Ann 'No word from the server'
kill -CONT "$server"
logs Ann 'The connection is back'
kill -9 "$server"
logs Cy 'The server at \[::1\]:19800 seems to have stopped'
start_server
eventually status_is '.connections | length == 3'
stop_server
sees Ann Disconnected
logs Ann 'shutting down'
press Ann Return
exits_with 1 Ann
