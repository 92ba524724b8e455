#!/usr/bin/env bash
# The server gives out the licence of each library and typeface that the browser client contains.
# shellcheck source=tests/e2e/server/rig.sh
source "${BASH_SOURCE[0]%/*}/../server/rig.sh"
[[ -n ${2:-} ]] || skip "the browser client is not built; ./run web builds it"
command -v dpkg >/dev/null || skip "some of the texts come from Debian's packages"

start_server --port 19800
check curl -fsS --noproxy '*' --output licences.txt http://127.0.0.1:19800/licences.txt
for holder in 'Frank Denis' 'Google Inc' 'Arseny Kapoulkine' Nayuki 'Public Software Group' 'Mark Adler' \
    'Meta Platforms' 'Niels Lohmann' 'Mark Gillard' 'Emscripten authors' 'Rich Felker' 'M+ FONTS' Sharanda; do
    check grep -qiF "$holder" licences.txt
done
