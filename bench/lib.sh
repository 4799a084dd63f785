# shellcheck shell=bash
# What the benchmarks share. Sourcing it puts the built programs first on PATH, and makes a
# scratch folder, $work, that is removed on exit.
set -euo pipefail

DOTD_SOURCE=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
DOTD_BUILD=$(cd "${DOTD_BUILD:-$DOTD_SOURCE/build}" && pwd)
work=$(mktemp -d "${TMPDIR:-/tmp}/dotd-bench.XXXXXX")
trap 'rm -rf "$work"' EXIT
export PATH=$DOTD_BUILD:$PATH LC_ALL=C XDG_STATE_HOME=$work/state

# measure RUNS STATUS COMMAND...: runs the command RUNS times, and sets $seconds to the median wall
# time and $megabytes to the peak memory of its largest process. Stops the benchmark unless the
# command exits with STATUS. If $before is set, that command runs before each run, untimed.
# shellcheck disable=SC2034 # the results are for the caller
measure() {
    local runs=$1 wanted=$2 times=() status start i
    shift 2
    for ((i = 0; i < runs; i++)); do
        eval "${before:-}"
        status=0 start=${EPOCHREALTIME/./}
        /usr/bin/time -o "$work/peak" -f %M "$@" >"$work/output" 2>&1 || status=$?
        times+=($((${EPOCHREALTIME/./} - start)))
        [[ $status == "$wanted" ]] || {
            tail "$work/output" >&2
            echo "bench: exit status $status, not $wanted: $*" >&2
            exit 1
        }
    done
    seconds=$(awk -v median="$(median "${times[@]}")" 'BEGIN { printf "%.4f", median / 1e6 }')
    megabytes=$(awk 'END { printf "%.0f", $1 / 1024 }' "$work/peak")
}

median() {
    printf '%s\n' "$@" | sort -n | sed -n "$((($# + 1) / 2))p"
}

# ratio A B: prints A / B.
ratio() {
    awk -v a="$1" -v b="$2" 'BEGIN { printf "%.2f", a / b }'
}

# row CELL...: prints a row of a Markdown table. heading CELL... starts one.
row() {
    printf '| %s ' "$@"
    printf '|\n'
}

heading() {
    echo
    row "$@"
    printf '|---%.0s' "$@"
    printf '|\n'
}
