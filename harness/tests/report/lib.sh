# shellcheck shell=bash
# Makes results for the report tests.
# shellcheck source=../lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

# dejagnu FOLDER TCL [RUNTEST_OPTION...]: stock DejaGnu runs TCL as FOLDER/src/testsuite/demo.all/
# main.exp, and leaves FOLDER/demo.sum and FOLDER/demo.log.
dejagnu() {
    local folder=$1 script=$2
    shift 2
    mkdir -p "$folder/src/testsuite/demo.all"
    printf '%s\n' "$script" >"$folder/src/testsuite/demo.all/main.exp"
    (cd "$folder" && runtest --tool demo --srcdir "$PWD/src/testsuite" "$@" >console 2>&1) || true
    [[ -s $folder/demo.sum ]] || fail "runtest wrote no results: $(cat "$folder/console")"
}

# sum_file TRIPLET LINE...: prints a run in DejaGnu's layout, for cases that need many of them.
sum_file() {
    local triplet=$1 line pair count
    shift
    printf 'Test run by user on Mon Jan  1 00:00:00 2024\nTarget is %s\n\n' "$triplet"
    printf '\t\t=== ld tests ===\n\nRunning target unix\nRunning /src/testsuite/ld-x/x.exp ...\n'
    printf '%s\n' "$@"
    printf '\n\t\t=== ld Summary ===\n\n'
    for pair in 'PASS expected passes' 'FAIL unexpected failures' 'XFAIL expected failures' \
        'XPASS unexpected successes' 'UNRESOLVED unresolved testcases' \
        'UNSUPPORTED unsupported tests'; do
        count=0
        for line; do
            [[ $line != "${pair%% *}: "* ]] || count=$((count + 1))
        done
        ((count == 0)) || printf '# of %s\t%d\n' "${pair#* }" "$count"
    done
}

# symbol_test PATH SYMBOL [DIRECTIVE...]: writes PATH.s, which defines "one", and a PATH.d that
# expects SYMBOL.
symbol_test() {
    mkdir -p "$(dirname "$1")"
    printf '\t.data\n\t.globl one\none:\t.long 1\n' >"$1.s"
    printf '%s\n' '#nm: -g' "${@:3}" '' "0+ D $2" >"$1.d"
}

# results FILE: prints the result lines of a .sum file.
results() {
    grep -aE '^[A-Z]+: ' "$1"
}

# junit_cases FILE: each test case as junitparser, a public parser, sees it.
junit_cases() {
    PYTHONUTF8=1 /usr/bin/python3 -c '
import sys, junitparser
for suite in junitparser.JUnitXml.fromfile(sys.argv[1]):
    stated = (suite.tests, suite.failures, suite.errors, suite.skipped)
    suite.update_statistics()
    assert stated == (suite.tests, suite.failures, suite.errors, suite.skipped), stated
    for case in suite:
        verdicts = [f"{type(r).__name__} {r.message} {r.text!r}" for r in case.result]
        print(case.classname, case.name, *verdicts, sep="|")' "$1"
}

# section TITLE: prints the entries under a heading of ./stdout.
section() {
    sed -n "/^$1 ([0-9]*):\$/,/^\$/s/^  \([^ ]\)/\1/p" stdout
}

# Names that would be markup, escape sequences or invalid UTF-8 if they did not stay text.
# shellcheck disable=SC2034
awkward_names=(
    '</script><img src=x onerror="document.title=1"> & ]]> <!--'
    $'colour \e[31m bell \a'
    $'latin \xe9 and UTF-8 \xc3\xa9 and C1 \xc2\x9b and \xef\xbf\xbf'
    '@SCRIPT@ %s "quoted" back\slash'
)

# libtool_tool FOLDER TOOL: makes FOLDER/TOOL-new as a shared build has it. The program behind it
# needs a library in FOLDER/.libs, whose function "behind" runs the system's TOOL.
libtool_tool() {
    local libs=$PWD/$1/.libs
    mkdir -p "$libs"
    gcc -shared -fPIC -x c -o "$libs/libbehind.so" - <<<"#include <unistd.h>
        int behind(char **argv) { return execvp(\"$2\", argv); }"
    gcc -x c -o "$libs/$2-new" - -L"$libs" -lbehind <<<'int behind(char **);
        int main(int argc, char **argv) { return behind(argv); }'
    # shellcheck disable=SC2016 # for the script
    printf '%s\n' '#!/bin/sh' '# as libtool would write it' \
        "LD_LIBRARY_PATH=\"$libs:\$LD_LIBRARY_PATH\"" 'export LD_LIBRARY_PATH' \
        "exec '$libs/$2-new' \"\$@\"" >"$1/$2-new"
    chmod +x "$1/$2-new"
}

# Prints the name of a new wrapper that adds each command to ./wrapped.
logging_wrapper() {
    printf '%s\n' '#!/bin/sh' "echo \"\$*\" >>'$PWD/wrapped'" 'exec "$@"' >log-it
    chmod +x log-it
    echo "$PWD/log-it"
}
