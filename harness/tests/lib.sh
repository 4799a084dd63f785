# shellcheck shell=bash
# A script test sources this file, defines functions named test_*, and calls run_tests.
# Each function runs in an empty folder of its own under "set -e", with the built programs
# first on PATH. Arguments of the script name the functions to run.

DOTD_SOURCE=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
DOTD_BUILD=${DOTD_BUILD:-$DOTD_SOURCE/build}
export DOTD_SOURCE DOTD_BUILD PATH=$DOTD_BUILD:$PATH LC_ALL=C
# The trees that are built for the tests outlast them, unlike the rest of the cache.
lasting_cache=${XDG_CACHE_HOME:-$HOME/.cache}
export DOTD_CACHE=${DOTD_CACHE:-$lasting_cache/dotd}
unset MAKEFLAGS MFLAGS MAKELEVEL TARGET
requested_tests=("$@")

fail() {
    echo "${BASH_SOURCE[-2]##*/}:${BASH_LINENO[-4]}: $*" >&2
    exit 1
}

# check COMMAND...: the command succeeds.
check() {
    : >"$checked_mark"
    "$@" || fail "failed: $*"
}

# check_status N COMMAND...: the command exits with N. It prints into ./stdout and ./stderr.
check_status() {
    local wanted=$1 status=0
    shift
    : >"$checked_mark"
    "$@" >stdout 2>stderr || status=$?
    [[ $status == "$wanted" ]] ||
        fail "exit status $status, not $wanted: $*"$'\n'"$(tail -n 60 stdout stderr)"
}

# check_equal WANTED ACTUAL
check_equal() {
    : >"$checked_mark"
    [[ $1 == "$2" ]] || fail "wanted <$1>, got <$2>"
}

# check_has FILE REGEX, check_lacks FILE REGEX: some line, or no line, matches the extended regex.
check_has() {
    : >"$checked_mark"
    grep -aqE -- "$2" "$1" || fail "no /$2/ in $1:"$'\n'"$(tail -n 60 "$1")"
}

check_lacks() {
    : >"$checked_mark"
    [[ -f $1 ]] || fail "no file $1"
    ! grep -aE -- "$2" "$1" >&2 || fail "/$2/ is in $1"
}

# skip REASON: ends a test that this machine cannot run.
skip() {
    echo "$1" >"$checked_mark"
    exit 0
}

# Print the path of Debian's binutils sources, and of a tree built from them. Never write there.
binutils_source() { "$DOTD_SOURCE/scripts/build-binutils" --source; }
binutils_tree() { XDG_CACHE_HOME=$lasting_cache "$DOTD_SOURCE/scripts/build-binutils" "$1"; }

run_tests() {
    local names=("${requested_tests[@]}") name number=0 failed=0 status
    ((${#names[@]})) || mapfile -t names < <(compgen -A function test_)
    test_root=$(mktemp -d "${TMPDIR:-/tmp}/dotd-test.XXXXXX") || exit 99
    trap 'chmod -R u+rwX "$test_root"; rm -rf "$test_root"' EXIT
    echo "1..${#names[@]}"
    for name in "${names[@]}"; do
        number=$((number + 1))
        checked_mark=$test_root/$name.checked
        mkdir "$test_root/$name" "$test_root/$name.tmp"
        # Not part of a condition, where bash would ignore "set -e".
        (
            set -euo pipefail
            cd "$test_root/$name"
            TMPDIR=$test_root/$name.tmp XDG_STATE_HOME=$test_root/$name.state \
                XDG_CACHE_HOME=$test_root/$name.cache "$name"
        ) >"$test_root/$name.log" 2>&1 </dev/null
        status=$?
        if [[ $status == 0 && -e $checked_mark ]]; then
            echo "ok $number - $name$(sed 's/^/ # SKIP /' "$checked_mark")"
        else
            echo "not ok $number - $name"
            [[ $status != 0 ]] || echo "# the test checked nothing"
            sed 's/^/# /' "$test_root/$name.log"
            failed=1
        fi
    done
    return "$failed"
}
