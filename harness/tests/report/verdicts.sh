#!/usr/bin/env bash
# ERROR lines, partial runs and lists of known failures, in the verdict of each command.
# shellcheck disable=SC2016 # the "$" is for Tcl
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

test_a_new_error_is_a_regression_and_an_old_one_is_not() {
    local erring='pass a; perror "cannot run [pwd]/../gas/as-new on $srcdir/x.s" 0'
    dejagnu clean 'pass a'
    dejagnu old "${erring/\[pwd\]//some/build}"
    dejagnu new "$erring"
    dejagnu twice "$erring; ${erring#*;}"
    check_status 1 dotd compare clean new
    check_equal 'absent -> ERROR: demo.all/main.exp: cannot run as-new on x.s' "$(section Regressions)"
    check_status 0 dotd compare old new
    check_has stdout 'no changes'
    check_status 1 dotd compare new twice
    check_status 0 dotd compare new clean
    check_has stdout 'ERROR -> absent'
    check_status 1 dotd report --baseline clean new
    check_status 0 dotd report --baseline old new
    check_status 1 dotd report new --junit out.xml --html out.html
    check_has stdout '^ERROR: demo.all/main.exp: cannot run'
    check_has out.html 'cannot run'
    check_status 0 junit_cases out.xml
    check_has stdout '\|ERROR: cannot run as-new on x.s\|Error '
}

test_our_sum_files_keep_errors() {
    dejagnu clean 'pass a'
    dejagnu broken 'pass a; no-such-proc'
    dejagnu other 'pass a; error "another"'
    check_status 0 dotd report clean --sum clean.sum
    check_status 1 dotd report broken --sum broken.sum
    check_equal 1 "$(grep -c '^ERROR: tcl error sourcing' broken.sum)"
    check_status 0 dotd compare broken.sum broken
    check_has stdout 'no changes'
    check_status 1 dotd compare broken.sum other
    dejagnu quiet 'pass a; perror "no result shows this" 0'
    check_status 1 dotd compare clean.sum quiet
}

test_errors_outside_the_exp_files_count() {
    sum_file x 'PASS: a' >old.sum
    sed '/^Running target/i ERROR: early' old.sum >early.sum
    { cat old.sum && echo 'ERROR: late'; } >late.sum
    check_status 1 dotd compare old.sum early.sum
    check_equal 'absent -> ERROR: early' "$(section Regressions)"
    check_status 1 dotd compare old.sum late.sum
    check_status 0 dotd compare early.sum early.sum
}

test_new_duplicates_and_time_outs_are_shown() {
    sum_file x 'PASS: a' 'DUPLICATE: old' >old.sum
    sum_file x 'WARNING: program timed out.' 'WARNING: other' 'PASS: a' 'DUPLICATE: '{old,a} >new.sum
    check_status 0 dotd compare old.sum new.sum
    check_equal $'absent -> WARNING: ld-x/x.exp: program timed out.\nabsent -> DUPLICATE: ld-x/x.exp: a' \
        "$(section 'New warnings')"
}

test_lone_carriage_returns_end_lines() {
    dejagnu run 'pass a; fail b; pass c'
    tr '\n' '\r' <run/demo.sum >cr.sum
    check_status 0 dotd compare run/demo.sum cr.sum
    check_equal 'Nothing is worse than before: no changes.' "$(cat stdout stderr)"
}

test_a_filtered_run_says_that_it_is_partial() {
    symbol_test t/a one
    symbol_test t/b one
    check_status 0 dotd run t --sum all.sum
    check_status 0 dotd run t --filter a --sum part.sum
    check_status 0 dotd compare all.sum part.sum
    check_has stdout 'new run is partial'
    check_lacks stdout 'Lost'
    check_status 0 dotd report part.sum --sum again.sum --baseline all.sum
    check_status 0 dotd compare all.sum again.sum
    check_status 0 dotd compare part.sum all.sum
    check_lacks stdout 'New tests'
    symbol_test t/a two
    check_status 1 dotd run t/a.d --sum part.sum
    check_status 1 dotd compare all.sum part.sum
    check_has stdout ': 1 regression\.$'
    grep -v '^FAIL\|^# of' part.sum >empty.sum
    check_status 2 dotd compare all.sum empty.sum
}

test_known_failures() {
    sum_file x 'PASS: fixed' 'PASS: moody' 'FAIL: a | b' 'XPASS: c' 'FAIL: later' 'ERROR: e' >run.sum
    printf '\xef\xbb\xbf# Why\r\n\r\nFAIL: a | b \r\nFAIL: fixed\r\nflaky | FAIL: moody\r\nFAIL: gone' >one
    printf '%s\n' 'XPASS: c' 'flaky,expire=99991231 | FAIL: later' 'ERROR: e' >'list two'
    check_status 0 dotd report run.sum --known-failures one --known-failures 'list two'
    check_equal 'one:4: FAIL: fixed' "$(section 'Known failures that no longer fail')"
    check_equal 'one:6: FAIL: gone' "$(section 'Known failures that are not in this run')"
    check_status 1 dotd report run.sum --known-failures one
    check_equal $'XPASS: c\nFAIL: later\nERROR: e' "$(section 'Not among the known failures')"

    printf '%s\n' 'FAIL: c' 'FAIL: late' 'ERROR: e' >near
    check_status 1 dotd report run.sum --known-failures one --known-failures near
    check_equal $'XPASS: c\nFAIL: later' "$(section 'Not among the known failures')"
    sed -i 's/9999/2020/' 'list two'
    check_status 1 dotd report run.sum --known-failures one --known-failures 'list two'
    check_equal 'list two:2: FAIL: later' "$(section 'Known failures that have expired')"
    check_status 1 dotd report run.sum --known-failures 'list two' --baseline run.sum
}

test_faults_in_a_list_of_known_failures() {
    sum_file x 'PASS: a' >run.sum
    local line
    for line in 'a' 'PASS: a' 'flakey | FAIL: a' 'expire=2030-01-01 | FAIL: a' \
        'expire=20301301 | FAIL: a' 'flaky |'; do
        printf '# one\n%s\n' "$line" >list
        check_status 2 dotd report run.sum --known-failures list
        check_has stderr '^dotd: list:2: '
    done
    check_status 2 dotd report run.sum --known-failures none
    echo 'FAIL: a' >list
    check_status 2 dotd report run.sum --known-failures list --write-known-failures list
    check_equal 'FAIL: a' "$(cat list)"
}

test_a_run_writes_the_list_that_excuses_it() {
    symbol_test t/a one
    symbol_test t/b two
    check_status 0 dotd run t/a.d --sum before.sum
    check_status 1 dotd run t --write-known-failures list
    check_equal 'FAIL: t/b' "$(grep -v '^#' list)"
    check_status 0 dotd run t --known-failures list
    check_lacks stdout 'To reproduce'
    check_status 0 dotd run t --known-failures list --baseline before.sum
    symbol_test t/a two
    check_status 1 dotd run t --known-failures list

    dejagnu here 'fail $srcdir/x; error stop'
    dejagnu there 'fail $srcdir/x; error stop'
    check_status 1 dotd report here --write-known-failures list
    check_status 0 dotd report there --known-failures list
}

run_tests
