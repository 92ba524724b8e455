# shellcheck shell=bash
# Sourced by each test. A person has a name, an X server and so a keyboard of their own, a profile and NAME.log.
# With SCREENSHOTS set to a folder, the pictures that the tests take are kept there.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/../server/rig.sh"

size=${WINDOW_SIZE:-480x270}
declare -A display process
export LP_NUM_THREADS=0 # Software OpenGL draws on the game's own thread.
export LC_ALL=C.UTF-8

at() {
    DISPLAY=${display[$1]} "${@:2}"
}

# open_window NAME [FLAGS]
open_window() {
    if [[ -z ${display[$1]:-} ]]; then
        # Only the abstract socket, which is private to this network namespace.
        Xvfb -displayfd 3 -nolisten tcp -nolisten unix -noreset -screen 0 "${size}x24" 3>"$1.display" 2>/dev/null &
        eventually test -s "$1.display"
        display[$1]=:$(<"$1.display")
    fi
    : >"$1.log"
    DISPLAY=${display[$1]} SPDLOG_LEVEL=debug \
        gobblenet --profile-dir "$1" --name "$1" --window "$size" --mute "${@:2}" 2>"$1.log" &
    process[$1]=$!
    logs "$1" 'Screen: '
    at "$1" xdotool search --onlyvisible --name '^Gobblenet' windowmove 0 0 windowfocus
}

logs() {
    eventually grep -qE -- "$2" "$1.log"
}

is_on() {
    [[ $(at "$1" xdotool search --onlyvisible --name '^Gobblenet' getwindowname) == "Gobblenet - $2" ]]
}

# reaches NAME PAGE
reaches() {
    eventually is_on "$1" "$2"
}

# press NAME KEY...
press() {
    at "$1" xdotool key "${@:2}"
}

# controls NAME: those on the screen, a line each, as client/window/page_log.hpp describes.
controls() {
    grep -F Controls: "$1.log" | tail -n 1 | tr '\t' '\n' | tail -n +2
}

# control NAME LABEL: prints the first such line. LABEL is a regular expression.
control() {
    controls "$1" | grep -E "^[^ ]+ [^ ]+ [a-z]+ ($2)\$" | sed -n 1p
}

focused() {
    controls "$1" | sed -nE 's/^[^ ]+ [^ ]+ focused //p'
}

focus_has_left() {
    [[ $(focused "$1") != "$2" ]]
}

# focus NAME LABEL: goes there with Tab, a step at a time, since controls may come and go meanwhile.
focus() {
    local steps here
    eventually control "$1" "$2"
    for ((steps = 0; steps < 50; ++steps)); do
        here=$(focused "$1")
        [[ ! $here =~ ^($2)$ ]] || return 0
        press "$1" Tab
        eventually focus_has_left "$1" "$here"
    done
    fail "Tab never reached $2"
}

# choose NAME LABEL: by keyboard.
choose() {
    focus "$1" "$2"
    press "$1" Return
}

# click NAME LABEL
click() {
    local x y
    eventually control "$1" "$2"
    read -r x y _ < <(control "$1" "$2")
    at "$1" xdotool mousemove "$x" "$y" click 1
}

shows_a_picture() {
    at "$1" import -silent -window root "$2"
    (($(identify -format %k "$2") > 300))
}

# sees NAME PAGE: reaches it, and finds the window drawn in many colours.
sees() {
    reaches "$1" "$2"
    eventually shows_a_picture "$1" "${SCREENSHOTS:-.}/${0##*/}-$1-${2//[^a-zA-Z]/-}.png"
}

# exits_with STATUS NAME: quits from the title screen.
exits_with() {
    reaches "$2" Title
    press "$2" Escape Return
    local status=0
    wait "${process[$2]}" || status=$?
    ((status == $1)) || fail "$2 exited with $status"
}
