#!/usr/bin/env bash
# dotd report, on what stock DejaGnu writes.
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

test_a_rewritten_sum_has_dejagnus_results_and_summary() {
    dejagnu run 'pass a; fail b; xpass c; xfail d; kpass x/1 e; kfail x/2 f; unresolved g
        untested h; unsupported i; proc demo_version {} {clone_output "/bin/demo 1.2\n"}'
    check_status 1 dotd report run/demo.sum --sum again.sum
    check_has stdout '^FAIL: b$'
    check_lacks stdout '^PASS'
    check diff <(sed -n '/main.exp \.\.\.$/,$p' run/demo.sum) <(sed -n '/main.exp \.\.\.$/,$p' again.sum)
}

test_merging_does_not_depend_on_order() {
    sum_file arm 'PASS: b' 'PASS: twin' 'FAIL: twin' >1.sum
    sum_file arm 'PASS: a' >2.sum
    sum_file ppc 'XFAIL: a' >3.sum
    check_status 1 dotd report 1.sum 2.sum 3.sum --sum forward.sum
    check_has stdout '^arm +3 +1 +0$'
    check_has stdout '^Total +3 +1 +1$'
    check_status 1 dotd report 3.sum 2.sum 1.sum --sum backward.sum
    check diff -I '^Test run by' forward.sum backward.sum
    check_equal 'PASS: a PASS: b PASS: twin FAIL: twin XFAIL: a' \
        "$(grep -E '^X?(PASS|FAIL)' forward.sum | xargs)"
    check_status 0 dotd report 2.sum 3.sum
}

test_shards_must_all_be_there_once() {
    sum_file t 'Shard 1/2' 'PASS: a' >1.sum
    sum_file t 'Shard 2/2' >2.sum
    sum_file t 'Shard 2/3' 'PASS: b' >other.sum
    check_status 0 dotd report 1.sum 2.sum --sum all.sum
    check_lacks all.sum Shard
    check_status 2 dotd report 1.sum
    check_has stderr 'shard 2/2 of the ld tests on t is missing'
    check_status 2 dotd report 1.sum 2.sum 1.sum
    check_has stderr 'shard 1/2 .* twice'
    check_status 2 dotd report 1.sum other.sum
    check_has stderr 'another split'
    check_status 0 dotd report --partial 1.sum --sum part.sum
    check_status 2 dotd report part.sum
}

test_junit_is_read_by_a_public_parser() {
    dejagnu run 'pass twin; verbose -log "expected <1>\nsaw &2"; fail twin; pass "twin #2"
        xpass c; xfail d; unresolved e; unsupported f' --target=arm-none-eabi
    check_status 1 dotd report run --junit out.xml
    check_status 0 junit_cases out.xml
    check_equal 7 "$(grep -c '^arm-none-eabi demo\.demo_all/main|' stdout)"
    check_equal "c|Failure XPASS 'XPASS'
d|Skipped XFAIL None
e|Error UNRESOLVED 'UNRESOLVED'
f|Skipped UNSUPPORTED None
twin
twin #2|Failure FAIL 'expected <1>\\nsaw &2\\n'
twin #2 #2" "$(cut -d'|' -f2- stdout)"
}

test_names_and_output_stay_text_in_junit() {
    sum_file t "${awkward_names[@]/#/FAIL: }" >a.sum
    sed $'s/^FAIL/<b> \e \xff ]]>\\\n&/' a.sum >a.log
    check_status 1 dotd report a.sum --junit out.xml --sum out.sum
    check_status 0 junit_cases out.xml
    check grep -qF "|${awkward_names[0]}|" stdout
    check grep -qF "|${awkward_names[3]}|" stdout
    check_has stdout '\|latin \\xe9 and UTF-8 é '
    check_equal 4 "$(grep -cF '<b> \\x1b \\xff ]]>' stdout)"
    check_status 0 dotd compare a.sum out.sum
    check_has stdout 'no changes'
}

test_the_log_of_another_run_is_not_used() {
    sum_file t 'FAIL: a' >a.sum
    sed 's/^FAIL/old diff\n&/; 1s/2024/2023/' a.sum >a.log
    check_status 1 dotd report a.sum --junit out.xml
    check_lacks out.xml 'old diff'
}

test_a_long_excerpt_is_cut() {
    # shellcheck disable=SC2016
    dejagnu run 'for {set i 1} {$i <= 1000} {incr i} {verbose -log "line $i"}; fail a'
    check_status 1 dotd report run --junit out.xml
    check_has out.xml '^line 300$'
    check_has out.xml '^\[700 more lines\]$'
}

test_a_baseline_judges_existing_results() {
    sum_file arm 'PASS: a' 'FAIL: known' 'FAIL: mended' 'PASS: twin' 'FAIL: twin' >base.sum
    sum_file ppc 'PASS: a' >>base.sum
    sum_file arm 'PASS: a' 'FAIL: known' 'PASS: mended' 'PASS: twin' 'FAIL: twin' 'PASS: b' >all.sum
    check_status 0 dotd report all.sum --baseline base.sum
    check_equal 'FAIL -> PASS: ld-x/x.exp: mended' "$(section 'Stale baseline entries')"
    check_has stdout '^Nothing is worse than the baseline: 1 stale entry\.$'

    sum_file arm 'FAIL: known' >some.sum
    check_status 1 dotd report some.sum --baseline base.sum
    check_has stdout '^Lost passes'
    check_status 0 dotd report some.sum --baseline base.sum --partial
    check_has stdout 'no changes'

    # Nothing tells which of the two this is.
    sum_file arm 'FAIL: twin' >twin.sum
    check_status 1 dotd report twin.sum --baseline base.sum --partial
}

test_reports_that_cannot_be_written() {
    sum_file t 'PASS: a' >a.sum
    for option in --sum --log --junit --html; do
        check_status 2 dotd report a.sum "$option" absent/out
        check_has stderr 'cannot write absent/out: No such file'
        check_status 2 dotd report a.sum "$option" /dev/full
        check_has stderr 'cannot write /dev/full: No space'
    done
    check_status 2 dotd report a.sum --sum /dev/full --junit still.xml
    check_has still.xml '</testsuites>'
    check_status 2 env TMPDIR=absent dotd report a.sum --html out.html
    check_has stderr TMPDIR
}

test_a_report_cut_short_is_left_empty() {
    for i in {1..40}; do sum_file "cpu$i" 'PASS: a'; done >a.sum
    check_status 2 bash -c 'trap "" XFSZ; ulimit -f 1; dotd report a.sum --sum out.sum'
    check test ! -s out.sum
}

test_no_input_is_overwritten() {
    sum_file t 'FAIL: a' | tee a.sum a.log base.sum >copy
    ln -s a.sum link
    check_status 2 dotd report a.sum --sum link
    check_has stderr 'would overwrite'
    check_status 2 dotd report a.sum --log a.log
    check_status 2 dotd report a.sum --baseline base.sum --sum base.sum
    check_status 2 dotd report a.sum --sum out --html ./out
    for file in a.sum a.log base.sum; do check cmp copy "$file"; done
}

test_a_closed_output_does_not_end_up_in_a_report() {
    sum_file t 'FAIL: a' >a.sum
    check_status 2 sh -c 'dotd report a.sum --junit out.xml --sum out.sum >&-'
    check_status 0 junit_cases out.xml
    check_equal 1 "$(grep -c FAIL out.sum)"
}

test_a_stray_line_after_the_summary_does_not_become_a_result() {
    { sum_file t 'FAIL: a' && printf '  PASS: indented\n'; } >a.sum
    { sum_file u 'FAIL: a' && printf '  Target is v\n'; } >b.sum
    check_status 1 dotd report a.sum b.sum --sum out.sum
    check_lacks out.sum 'indented|Target is v'
}

test_a_board_is_not_taken_for_a_summary() {
    sum_file t 'Running target === ld Summary ===' 'FAIL: a' >a.sum
    check_status 1 dotd report a.sum --sum out.sum
    check_status 0 dotd compare a.sum out.sum
    check_equal 'Nothing is worse than before: no changes.' "$(cat stdout stderr)"
}

test_a_tab_may_follow_the_outcome() {
    { sum_file t 'PASS: a' && printf 'FAIL:\t\n'; } >a.sum
    check_status 2 dotd report a.sum
    check_has stderr 'without its summary'
}

run_tests
