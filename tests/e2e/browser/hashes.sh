#!/usr/bin/env bash
# In a browser the simulation computes the very states that it does natively, in every mode and rule set.
# shellcheck source=tests/e2e/browser/browsers.sh
source "${BASH_SOURCE[0]%/*}/browsers.sh"

python3 -m http.server --bind $host --directory "$site/../bin" 8000 >http.log 2>&1 &
eventually curl --noproxy '*' --fail $host:8000
open_browser '{}'
visit http://$host:8000/
js 'const lines = [];
    await (await import("/state-hashes.mjs")).default({print: line => lines.push(line)});
    return lines.join("\n")'
answer >browser.txt
check test "$(wc -l <browser.txt)" -ge 12
check diff browser.txt <(state-hashes)
