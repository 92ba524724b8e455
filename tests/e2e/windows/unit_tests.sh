#!/usr/bin/env bash
# unit_tests.sh LINUX_PROGRAMS WINDOWS_TESTS: runs each test program of the Windows build under Wine.
tests=$(realpath "$2")
# shellcheck source=tests/e2e/windows/wine.sh
source "${BASH_SOURCE[0]%/*}/wine.sh"

failed=()
for program in "$tests"/*_tests.exe; do
    wine "$program" --gtest_brief=1 || failed+=("${program##*/}")
done
((${#failed[@]} == 0)) || fail "${failed[*]}"
