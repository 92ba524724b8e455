#!/usr/bin/env bash
# A solo or hosted game that is stopped by a signal keeps its score and its whole replay.
# shellcheck source=tests/e2e/window/desks.sh
source "${BASH_SOURCE[0]%/*}/desks.sh"

# interrupt NAME SIGNAL: a runner scores with no key pressed, and the log tells of it at the first catch.
interrupt() {
    logs "$1" "caught $1, who has [1-9]"
    kill "-$2" "${process[$1]}"
    wait "${process[$1]}" || fail "an interrupted game is no failure"
    local replays=("$1"/replays/*.replay)
    gobblenet-ctl replay verify "${replays[0]}" >"$1-replay.log" 2>&1
    if grep -i cut "$1-replay.log"; then fail "the replay is not whole"; fi
    start_server --data-dir "$1"
    says "$1" gobblenet-ctl --data-dir "$1" scores list
    stop_server
}

# So small that the catch comes within seconds.
mkdir -p Ann/mazes Bob/mazes
tee Ann/mazes/trap.txt >Bob/mazes/trap.txt <<'END'
###########
#o....G...#
#.###-###.#
#.##HHH##.#
#.#######.#
#....R....#
###########
END
printf '[solo]\nmaze = "trap"\n' >Ann/settings.toml
open_window Ann --solo
interrupt Ann TERM

open_window Bob --host
for setting in Mode Maze; do # From Tag back to Classic, and round to the last maze.
    focus Bob "$setting"
    press Bob Left
done
choose Bob "I'm ready"
interrupt Bob INT
