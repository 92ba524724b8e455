#!/usr/bin/env bash
# Two types of one name in one program are undefined behaviour that no compiler reports. So each part has a namespace
# of its own, and no name is defined twice in any.
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck disable=SC2016 # The variables are awk's.
find common server client -name '*.[ch]pp' -print0 | sort -z | xargs -0 awk '
    FNR == 1 {
        split(FILENAME, folders, "/")
        own = "gobblenet::" (folders[1] == "common" ? "inline " : "") folders[2]
        depth = 0
    }
    /^namespace [^=]*\{$/ {
        name = substr($0, 11, length($0) - 12)
        scope[depth + 1] = depth == 0 ? name : scope[depth] "::" name
        if (name == "") scope[depth + 1] = scope[depth + 1] " in " FILENAME
        is_ours = depth == 0 && name ~ /^gobblenet/ && name != "gobblenet::pb"
        if (is_ours && index(name "::", own "::") != 1) fault(name " should be " own)
        depth++
    }
    /^}  \/\/ namespace/ || (/^}$/ && previous ~ /^(class|struct) [A-Za-z_0-9]+;$/) { depth-- }
    /^(class|struct|enum class) [A-Za-z_0-9]+ [^;]*\{/ {
        type = scope[depth] "::" ($1 == "enum" ? $3 : $2)
        if (depth == 0) fault(type " is in no namespace")
        if (type in defined_in) fault(type " is also defined in " defined_in[type])
        defined_in[type] = FILENAME
    }
    { previous = $0 }
    END { exit faults > 0 }
    function fault(text) {
        print FILENAME ":" FNR ": " text > "/dev/stderr"
        faults++
    }'
