#!/usr/bin/env bash
# ./run, beside stand-ins for apt and dpkg-query, refuses a system that is too old before it installs anything.
set -euo pipefail
# shellcheck source=tests/e2e/server/checks.sh
source "${BASH_SOURCE[0]%/*}/e2e/server/checks.sh"
command -v dpkg >/dev/null || skip "this is not a Debian system"
run=${BASH_SOURCE[0]%/*}/../run
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
PATH=$folder:$PATH

# stand_in PROGRAM: its text is on standard input.
stand_in() {
    { echo '#!/bin/bash' && echo "cd $folder" && cat; } >"$folder/$1"
    chmod +x "$folder/$1"
}
stand_in sudo <<<'"$@"'
stand_in apt-get <<'END'
if [[ $1 == update ]]; then cp offered lists; else echo "$@" >installing; fi
END
stand_in apt-cache <<'END'
grep "^$2 " lists || true
END
stand_in dpkg-query <<'END'
version=$(grep "^$3 " installed | cut -d ' ' -f 2)
[[ -n $version ]] && if [[ $2 == *Version* ]]; then echo "$version"; else echo installed; fi
END

# system INSTALLED OFFERED...: one that has not fetched its lists of packages yet.
system() {
    echo "$1" >"$folder/installed"
    printf '%s\n' "${@:2}" >"$folder/offered"
    : >"$folder/lists"
    rm -f "$folder/installing"
}

echo 'Ubuntu 22.04.'
system '' 'libboost-dev | 1.74.0.3ubuntu7'
refuses 'too old: its Boost is 1.74.*needs 1.81' "$run" prepare
check test ! -e "$folder/installing"

echo 'Debian 12, without and with its older Boost.'
debian_12=('libboost-dev | 1.74.0.3' 'libboost1.81-dev | 1.81.0-5')
system '' "${debian_12[@]}"
check "$run" prepare
says ' libboost1.81-dev ' cat "$folder/installing"
system 'libboost-dev 1.74.0.3' "${debian_12[@]}"
cp "$folder"/{offered,lists}
refuses 'Replace it with: sudo apt-get install libboost1.81-dev' "$run" prepare

echo 'Debian 13.'
system '' 'libboost-dev | 1.83.0.2'
check "$run" prepare
says ' libboost-dev ' cat "$folder/installing"
