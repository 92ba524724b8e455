#!/usr/bin/env bash
# Runs each test program of the Windows build under Wine.
# shellcheck source=tests/e2e/windows/wine.sh
source "${BASH_SOURCE[0]%/*}/wine.sh"

failed=()
for program in "$WINDOWS_BUILD"/tests/bin/*_tests.exe; do
    wine "$program" --gtest_brief=1 || failed+=("${program##*/}")
done
((${#failed[@]} == 0)) || fail "${failed[*]}"
