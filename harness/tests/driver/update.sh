#!/usr/bin/env bash
# "dotd run --update" and "--record": which files are written, and which are refused.
# shellcheck disable=SC2016 # the "$" is for the stand-in tools
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

write_value_source() {
    write t/v.s '.globl v' 'v = VALUE'
}

# check_refused REGEX ARGUMENT...: the update says why, and changes nothing.
check_refused() {
    rm -rf before
    cp -r t before
    check_status 1 dotd run --update "${@:2}"
    check_has stdout "$1"
    check diff -r before t
}

test_one_update_repairs_messages_map_and_dumps() {
    write t/x.s '.warning "new text"' '.globl v' 'v = 2'
    write t/x.d '#ld: -r' '#warning: .*: old text' '#nm: -g' '#map: x.map' \
        '#also-dump: x.sd nm -gP' '' '# The value.' '0+1 A v'
    write t/x.map '#...' 'LOAD tmpdir/y\.o' '#pass'
    write t/x.sd 'v A 1 *'
    check_status 0 dotd run --update --sum out.sum t
    check_results 'PASS: t/x (map file check)' 'PASS: t/x'
    check_has t/x.d '^#warning: .*new text'
    check_has t/x.d '^# The value\.'
    check_has t/x.d '^0\+2 A v'
    check_has t/x.sd '^v A 2 \*'
    check_has stdout 't/x\.map'
    cp -r t once
    check_status 0 dotd run --update t
    check diff -r once t
    check_no_scratch
}

test_a_dry_run_prints_a_patch() {
    write_value_source
    write t/v.d '#as: --defsym VALUE=2' '#nm: -g' '0+1 A v'
    check_status 1 dotd run --dry-run t
    check_has t/v.d '0\+1'
    git apply stdout
    check_status 0 dotd run t
}

test_record_writes_a_body_without_paths() {
    write t/x.s '.warning "careful"' '.globl v' 'v = 2'
    write t/x.d '#nm: -g' '#warning_output: x.l'
    check_status 2 dotd run --record t
    check_status 0 dotd run --record t/x.d
    check_has t/x.d ' A v$'
    check_has t/x.l careful
    check_lacks t/x.l dotd-test
    mv t moved
    check_status 0 dotd run moved
}

test_a_file_without_patterns_is_left_alone() {
    write_source t/x.s
    write t/x.d '#nm: -g'
    check_refused 'x\.d' t
}

test_a_shared_file_must_hold_for_tests_that_were_not_selected() {
    write_value_source
    write t/a.d '#source: v.s' '#as: --defsym VALUE=1' '#nm: -g' '0+1 A v'
    write t/b.d '#source: v.s' '#as: --defsym VALUE=2' '#nm: -g' '#dump: a.d'
    check_refused 'a\.d on .*b\.d on |b\.d on .*a\.d on ' t/b.d
    sed -i s/VALUE=1/VALUE=2/ t/a.d
    check_status 0 dotd run --update t/b.d
    check_status 0 dotd run t
}

test_sharers_count_in_a_suite_of_other_targets() {
    write_value_source
    write t/a.d '#source: v.s' '#as: --defsym VALUE=1' '#nm: -g' '0+1 A v'
    write t/b.d '#source: v.s' '#as: --defsym VALUE=2' '#nm: -g' '#dump: a.d'
    mkdir expected
    mv t expected/xcoff
    check_status 1 dotd run --update expected/xcoff/b.d
    check_has expected/xcoff/a.d '^0\+1 A v'
}

test_a_file_must_hold_for_each_as_line_and_target() {
    write_value_source
    write t/v.d '#as: --defsym VALUE=1' '#as: --defsym VALUE=2' '#nm: -g' '0+1 A v'
    check_refused 'VALUE=2' t
    write t/v.d '#as: --defsym VALUE=1' '#nm: -g' '00000001 A v'
    check_refused 'aarch64-linux-gnu' --target arm-none-eabi --target aarch64-linux-gnu t
}

test_installed_targets_that_were_not_selected_count() {
    write_value_source
    write t/v.d '#as: --defsym VALUE=1' '#nm: -g' '00000001 A v'
    check_refused "on aarch64-linux-gnu' and 't/v.d on arm" --target aarch64-linux-gnu t
    sed -i '1i #target: aarch64*-*-*' t/v.d
    check_status 0 dotd run --update --target aarch64-linux-gnu t
    # A test that cannot even be assembled elsewhere is not meant for there.
    write t/v.s '.globl v' 'v: bx lr'
    write t/v.d '#nm: -g' '0+1 T v'
    check_status 0 dotd run --update --target arm-none-eabi t
}

test_what_differs_between_two_runs_is_never_a_literal() {
    write_source t/x.s
    write_tool noisy 'case $* in *x.o*) echo "note one" >&2; echo "pid $$" >&2 ;; esac' 'exec ld "$@"'
    write t/x.d '#ld: -r' '#warning_output: x.l'
    write t/x.l 'note one'
    check_status 0 dotd run --update --ld ./noisy t
    check_has t/x.l '^pid \[0-9a-f\]\+$'
    write t/x.l 'note one' 'pid 0'
    check_refused 'x\.l:2: .*differs from run to run' --ld ./noisy t
}

test_failures_are_never_recorded() {
    write_source t/x.s
    write t/x.d '#ld:' '#error: old'
    check_refused 'expects an error' t
    write_tool crash 'echo new' 'kill -KILL $$'
    check_refused SIGKILL --ld ./crash t
    write t/x.d '#as: --no-such-option' '#ld:' '#error: old'
    check_refused 'before the tool under test' t
    write t/x.d '#xfail: *-*-*' '#nm: -g' 'old'
    check_refused 'expected to fail' t
}

test_a_broken_test_protects_the_file_that_it_shares() {
    write_value_source
    write t/a.d '#source: v.s' '#as: --defsym VALUE=2' '#nm: -g' '#dump: shared'
    write t/b.d '#source: v.s' '#as: --no-such-option' '#nm: -g' '#dump: shared'
    write t/shared '0+1 A v'
    check_refused 'b\.d' t
}

test_a_programs_output_is_regenerated_but_never_its_status() {
    write t/x.s '.globl _start' '_start: mov r0, #1; adr r1, text; mov r2, #4; mov r7, #4; svc 0' \
        'mov r0, #7; mov r7, #1; svc 0' 'text: .ascii "new\n"'
    write t/x.out old
    write t/x.d '#ld:' '#run-status: 6' '#run-output: x.out'
    check_refused 'status 7, not 6' --target arm-none-eabi t
    sed -i s/6/7/ t/x.d
    check_status 0 dotd run --update --target arm-none-eabi t
    check_equal new "$(cat t/x.out)"
}

test_a_file_edited_during_the_run_is_not_overwritten() {
    write_test t/x
    sed -i 's/T _start/T _begin/' t/x.d
    write_tool edit "echo '# edited' >>'$PWD/t/x.d'" 'exec ld "$@"'
    check_status 1 dotd run --update --ld ./edit t
    check_has t/x.d '# edited'
    check_has t/x.d _begin
}

run_tests
