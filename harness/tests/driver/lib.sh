# shellcheck shell=bash
# Small tests and misbehaving tools for the driver's tests. They use the host's binutils, and only
# sources that assemble on any machine.
# shellcheck source=../lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

# write FILE LINE...
write() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

# write_source FILE [SYMBOL]: defines the global symbol, _start by default.
write_source() {
    write "$1" .text ".globl ${2:-_start}" "${2:-_start}: .long 0x11111111"
}

# write_test NAME DIRECTIVE...: a link test that passes, unless the directives spoil it.
write_test() {
    write_source "$1.s"
    write "$1.d" "${@:2}" '#ld:' '#nm: -g' '#...' '[0-9a-f]+ T _start' '#pass'
}

# write_tool NAME LINE...: a stand-in for a tool. It lets the real ld answer the driver's questions.
write_tool() {
    # shellcheck disable=SC2016 # for the script
    write "$1" '#!/usr/bin/env bash' '[[ " $* " == *" -o "* ]] || exec ld "$@"' "${@:2}"
    chmod +x "$1"
}

# check_results LINE...: the result lines in ./out.sum.
check_results() {
    check_equal "$(printf '%s\n' "$@")" "$(grep -aE '^[A-Z]+: ' out.sum)"
}

check_no_scratch() {
    check_equal "" "$(ls -A "$TMPDIR")"
}

# wait_for COMMAND...: polls for up to 20 s.
wait_for() {
    local i
    for ((i = 0; i < 400; i++)); do
        ! "$@" || return 0
        sleep 0.05
    done
    fail "never happened: $*"
}

# has_ended PID: it is gone, or only waits to be reaped.
has_ended() {
    [[ $(ps -o state= -p "$1") =~ ^Z?$ ]]
}

# check_ended FILE: each process whose id is in the file has ended.
check_ended() {
    local pid
    check test -s "$1"
    while read -r pid; do
        wait_for has_ended "$pid"
    done <"$1"
}
