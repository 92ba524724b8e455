# shellcheck shell=bash
# Assertions for tests that are shell scripts.

fail() {
    echo "FAILED at ${BASH_SOURCE[-1]##*/}:${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

skip() {
    echo "Skipped: $*"
    exit 77
}

# eventually COMMAND...: tries it for up to 90 s.
eventually() {
    local deadline=$((SECONDS + 90))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "never came true: $*"
        sleep 0.05
    done
}

# says PATTERN COMMAND...: it succeeds, and prints this.
says() {
    local output
    output=$("${@:2}" 2>&1) || fail "${*:2} failed: $output"
    grep -qE -- "$1" <<<"$output" || fail "${*:2} did not say '$1': $output"
}

# refuses PATTERN COMMAND...: it fails, and prints this on standard error.
refuses() {
    local errors
    if errors=$("${@:2}" 2>&1 >/dev/null); then fail "${*:2} succeeded"; fi
    grep -qE -- "$1" <<<"$errors" || fail "${*:2} did not say '$1': $errors"
}

# json_is FILTER COMMAND...: whether what it prints passes jq's test.
json_is() {
    local output
    output=$("${@:2}") && jq -e "$1" <<<"$output" >/dev/null
}

check() {
    "$@" || fail "not true: $*"
}
