#!/usr/bin/env bash
# Reports, baselines, --failed and shards, on what "dotd run" gives.
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

both=(--target arm-none-eabi --target aarch64-linux-gnu)

test_the_sum_file_is_dejagnus() {
    symbol_test t/good one
    symbol_test t/bad wrong
    symbol_test t/skipped one '#target: vax-*-*'
    check_status 1 dotd run "${both[@]}" --sum a.sum t
    check_has stdout '^arm-none-eabi +1 +1 +1$'
    check_has stdout '^Total +2 +2 +2$'
    check_has <(grep -A1 '^UNSUPPORTED: t/skipped' stdout) '^  [a-z#]'
    dejagnu stock 'fail t/bad; pass t/good; unsupported t/skipped'
    check diff <(grep -E '^(# of|[A-Z]+: t/)' stock/demo.sum{,} -h) <(grep -E '^(# of|[A-Z]+: )' a.sum)
}

test_compare_runs_from_two_checkouts() {
    symbol_test old/t/a one
    symbol_test old/t/b one
    symbol_test 'new place/t/a' wrong
    check_status 0 dotd run "${both[@]}" --sum old.sum old/t
    check_status 1 dotd run "${both[@]}" --sum new.sum 'new place/t'
    check_status 1 dotd compare old.sum new.sum
    check_has stdout '^Worse than before: 1 regression, 1 lost pass\.$'
    check_has stdout 'on 2 targets'
}

test_a_baseline_counts_only_what_was_selected() {
    symbol_test t/x/good one
    symbol_test t/x/known wrong
    symbol_test t/y/other one
    check_status 1 dotd run "${both[@]}" --sum base.sum t
    local run=(dotd run --baseline base.sum --target arm-none-eabi)
    check_status 0 "${run[@]}" t
    check_has stdout 'no changes'
    check_has stdout 'as in the baseline'
    check_lacks stdout 'To reproduce'
    check_status 0 "${run[@]}" t/x
    check_status 0 "${run[@]}" t/x/known.d
    check_status 0 "${run[@]}" --filter '*known' t
    check_status 0 "${run[@]}" --shard 1/2 t

    symbol_test t/x/known one
    check_status 0 "${run[@]}" t
    check_has <(section 'Stale baseline entries') '^FAIL -> PASS: .*x/known$'

    mv t/y away
    check_status 1 "${run[@]}" t
    check_has <(section 'Lost passes') 'y/other$'
    check_status 0 "${run[@]}" t/x
    symbol_test t/x/good wrong
    check_status 1 "${run[@]}" --filter '*good' t
    check_has stdout '^Regressions'
    check_has stdout 'To reproduce'
}

test_a_bad_baseline_or_report_stops_the_run_at_once() {
    symbol_test t/a one
    : >empty.sum
    check_status 2 dotd run "${both[@]}" --baseline empty.sum t
    check_has stderr 'empty.sum: the file is empty'
    check_status 2 dotd run "${both[@]}" --junit absent/a.xml t
    check_has stderr 'cannot write absent/a.xml'
    check_equal '' "$(cat stdout)"
    check_status 2 dotd run "${both[@]}" --html /dev/full t
}

test_failed_reruns_only_the_failures() {
    symbol_test t/good one
    symbol_test t/bad wrong
    symbol_test t/bad-on-arm wrong '#xfail: aarch64*-*-*'
    check_status 1 dotd run "${both[@]}" t
    check_status 1 dotd run "${both[@]}" --failed --sum again.sum t
    check_equal 'FAIL: t/bad FAIL: t/bad FAIL: t/bad-on-arm' "$(results again.sum | sort | xargs)"
    symbol_test t/bad one
    check_status 1 dotd run "${both[@]}" --failed t
    check_status 1 dotd run "${both[@]}" --failed --sum again.sum t
    check_equal 'FAIL: t/bad-on-arm' "$(results again.sum)"
    check_equal '' "$(find t -type f ! -name '*.[ds]')"
}

test_merged_shards_equal_the_whole_run() {
    for i in {1..6}; do symbol_test "t/good-$i" one; done
    symbol_test t/twin-1 wrong '#name: twin'
    symbol_test t/twin-2 one '#name: twin'
    check_status 1 dotd run "${both[@]}" --sum whole.sum t
    check_status 1 dotd report whole.sum --sum sorted.sum
    # Nine parts for seven names: some are empty.
    mkdir parts
    for i in {1..9}; do
        dotd run "${both[@]}" --shard "$i/9" --sum "parts/$i.sum" --log "parts/$i.log" t >out ||
            check_equal 1 $?
    done
    check_status 1 dotd report parts --sum merged.sum --junit merged.xml
    check diff -I '^Test run by' sorted.sum merged.sum
    check_equal 16 "$(results merged.sum | wc -l)"
    check_has merged.xml '^t/twin-1\.d:[0-9]+'
    check_status 0 dotd compare whole.sum merged.sum
    check_has stdout 'no changes'
    rm parts/4.sum
    check_status 2 dotd report parts
    check_has stderr 'shard 4/9 .* is missing'
}

test_junit_has_times_diffs_and_commands() {
    symbol_test t/good one $'#name: <a> & \e[1m \xff'
    symbol_test t/bad wrong
    check_status 1 dotd run --target arm-none-eabi --junit out.xml --html out.html -v t
    check_lacks stdout $'\e'
    check_status 0 junit_cases out.xml
    check_has stdout '\|t/bad\|Failure FAIL.*bad\.d:[0-9]+.*wrong.*To reproduce:.*arm-none-eabi-nm'
    check_has stdout '\|<a> & \\x1b\[1m \\xff$'
    check_lacks out.xml 'time="0.000"'
    check_has out.html 'wrong.*arm-none-eabi-nm'
}

test_a_terminal_gets_progress_and_colour() {
    symbol_test t/bad wrong
    local run=(env TERM=xterm script -qec 'dotd run --target arm-none-eabi t' /dev/null)
    check_status 1 env -u NO_COLOR "${run[@]}"
    check_has stdout $'\e\\[31mFAIL'
    check_has stdout '\[[01]/1\]'
    check_status 1 env NO_COLOR=1 "${run[@]}"
    check_lacks stdout $'\e\\[[0-9]*m'
}

test_a_closed_or_full_output_is_trouble_and_spoils_no_report() {
    symbol_test t/good one
    for redirection in '>&-' '>/dev/full'; do
        check_status 2 sh -c "dotd run --target arm-none-eabi --sum a.sum t $redirection"
        check_has stderr 'cannot write to standard output'
        check_has <(head -n 1 a.sum) '^Test run by'
        check_equal 'PASS: t/good' "$(results a.sum)"
    done
}

test_an_interrupted_run_leaves_no_complete_report() {
    symbol_test t/good one
    check_status 0 dotd run --target arm-none-eabi --sum a.sum t
    cp a.sum before.sum
    # shellcheck disable=SC2016
    printf '#!/bin/sh\n[ "$1" = --version ] || kill -TERM $PPID\n' >fake-nm
    chmod +x fake-nm
    check_status 143 dotd run --target arm-none-eabi --nm ./fake-nm --sum a.sum t
    check_status 2 dotd compare before.sum a.sum
}

run_tests
