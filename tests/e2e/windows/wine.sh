# shellcheck shell=bash
# Sourced by each test. Adds Wine, a display and a LAN to the rig of the server's tests. WINDOWS_BUILD is the folder of
# the Windows build. Set WINEPREFIX to keep Wine's own folder, which takes half a minute to make.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/../server/rig.sh"
[[ -n ${WINDOWS_BUILD:-} ]] || skip "this needs MinGW and Wine, so only ./run windows test runs it"
# shellcheck source=tests/e2e/server/lan.sh
source "$repository/tests/e2e/server/lan.sh"

export WINEPREFIX=${WINEPREFIX:-$folder/wine} WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8
# Only the abstract socket, which is private to this network namespace and needs no rights in /tmp.
Xvfb -displayfd 3 -screen 0 1024x640x24 -noreset -nolisten tcp -nolisten unix 3>display >/dev/null 2>&1 &
eventually test -s display
DISPLAY=:$(<display)
export DISPLAY

mkdir -p "$WINEPREFIX"
wineserver --foreground --persistent &
trap 'status=$?; wineserver --kill || true; (exit $status) && :; clean_up' EXIT
# A crash must end its program, and not wait for a click.
wine reg add 'HKCU\Software\Wine\WineDbg' /v ShowCrashDialog /t REG_DWORD /d 0 /f >/dev/null 2>&1

# font WINDOWS-NAME STAND-IN: Wine has none of Windows' fonts.
font() {
    ln -sf "/usr/share/fonts/$2" "$WINEPREFIX/drive_c/windows/Fonts/$1"
}
font segoeuib.ttf truetype/dejavu/DejaVuSans-Bold.ttf
font seguiemj.ttf truetype/dejavu/DejaVuSans.ttf
font msyhbd.ttc truetype/wqy/wqy-microhei.ttc
font LeelaUIb.ttf opentype/tlwg/Loma-Bold.otf
