# shellcheck shell=bash
# Sourced by each test, whose first argument is the folder of the Linux programs. Adds Wine, a display and a LAN to the
# rig of the server's tests. Set WINEPREFIX to keep Wine's folder, which takes half a minute to make.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/../server/rig.sh"
command -v wine >/dev/null || skip "Wine is not installed"
# shellcheck source=tests/e2e/server/lan.sh
source "$repository/tests/e2e/server/lan.sh"

export WINEPREFIX=${WINEPREFIX:-$folder/wine} WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8
Xvfb -displayfd 3 -screen 0 1024x640x24 -noreset -nolisten tcp 3>display >/dev/null 2>&1 &
eventually test -s display
DISPLAY=:$(<display)
export DISPLAY

mkdir -p "$WINEPREFIX"
wineserver --foreground --persistent &
wine wineboot >/dev/null 2>&1
