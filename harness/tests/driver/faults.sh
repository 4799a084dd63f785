#!/usr/bin/env bash
# Tools and machines that misbehave. None may give a PASS, a hang or a stray process.
# shellcheck disable=SC2016 # the "$" is for the stand-in tools
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

# The sanitizers reserve far more address space than the cap.
capped_dotd() {
    (
        [[ -n ${ASAN_OPTIONS:-} ]] || ulimit -v $((2 << 20))
        ulimit -c 0
        exec timeout -s KILL 100 "${as_user[@]}" dotd "$@"
    )
}
as_user=()

write_error_test() {
    write_source "$1.s"
    write "$1.d" "${@:2}" '#ld:' '#error: .*'
}

test_a_crash_is_never_the_expected_error() {
    write_error_test t/direct
    write_error_test t/shell '#ld_after_inputfiles: `true`'
    write_error_test t/xfail '#xfail: *-*-*'
    write_tool crash 'echo undefined reference' 'kill -KILL $$'
    check_status 1 capped_dotd run --ld ./crash --sum out.sum t
    check_results 'FAIL: t/'{direct,shell,xfail}
    check_equal 3 "$(grep -c 'ld was killed by SIGKILL' stdout)"
}

test_a_crash_shows_a_backtrace() {
    write crash.c 'void break_down(int *p) { *p = 1; }' 'int main(void) { break_down(0); }'
    cc -g -o crash crash.c
    write_test t/x
    check_status 1 capped_dotd run --ld ./crash t
    check_has stdout 'killed by SIGSEGV'
    check_has stdout '#0 .*break_down .*crash\.c:1'
    check_has stdout '=> 0x'
}

test_a_crashing_dump_or_probe_is_no_pass_or_skip() {
    write_test t/x
    write crash '#!/bin/sh' 'echo 0 T _start' 'kill -KILL $$'
    chmod +x crash
    check_status 1 capped_dotd run --nm ./crash t
    write_test t/x '#target: [check_pie_support]'
    check_status 1 capped_dotd run --ld ./crash --sum out.sum t
    check_results 'UNRESOLVED: t/x'
}

test_a_hung_tool_dies_with_its_children_and_the_run_goes_on() {
    write_error_test t/hang
    write_test t/next
    write_tool hang '[[ $* == *hang.o* ]] || exec ld "$@"' "trap '' TERM INT HUP" 'sleep 500 &' \
        "printf '%s\n' \$! \$\$ >'$PWD/pids'" wait
    check_status 1 capped_dotd run -j 1 --timeout 2 --ld ./hang --sum out.sum t
    check_results 'FAIL: t/hang' 'PASS: t/next'
    check_has stdout 'ld timed out'
    check_ended pids
}

test_a_child_that_holds_the_output_open() {
    write_test t/x
    write_tool leave 'sleep 500 &' "echo \$! >'$PWD/pids'" 'exec ld "$@"'
    check_status 0 capped_dotd run --ld ./leave t
    check_ended pids
}

test_a_tool_that_prints_without_end() {
    write_error_test t/x
    write_tool flood 'exec yes'
    check_status 1 capped_dotd run --ld ./flood t
    check_has stdout 'ld printed more than 256 MiB'
    check test "$(wc -c <stdout)" -lt 10000
}

test_a_tool_that_writes_without_end() {
    write_error_test t/x
    write_tool fill 'exec dd if=/dev/zero of=tmpdir/dump bs=1 seek=$(((8 << 30) - 10))'
    check_status 1 capped_dotd run --ld ./fill t
    check_has stdout 'SIGXFSZ'
    check_equal "" "$(find "$TMPDIR" -type f ! -name "*.sh")"
}

test_a_full_disk_is_not_the_expected_error() {
    write_error_test t/x
    write_tool full 'exec cp /dev/zero /dev/full'
    check_status 2 capped_dotd run --ld ./full --sum out.sum t
    check_results 'UNRESOLVED: t/x'
    check_has stdout 'No space left'
}

test_nul_bytes_and_a_huge_line() {
    write_test t/x
    write odd '#!/bin/sh' 'printf "0 T _start\0 and more\n"'
    chmod +x odd
    check_status 1 capped_dotd run --nm ./odd t
    write odd '#!/bin/sh' 'head -c 100000000 /dev/zero | tr "\0" 0'
    check_status 1 capped_dotd run --nm ./odd t
    check test "$(wc -c <stdout)" -lt 10000
}

# Root may write anywhere, so it gives that up.
drop_privileges() {
    ((EUID != 0)) || as_user=(setpriv '--bounding-set=-dac_override,-dac_read_search,-fowner')
}

test_read_only_sources_and_scratch() {
    drop_privileges
    write_test t/x
    chmod -R a-w t
    check_status 0 capped_dotd run t
    chmod a-w "$TMPDIR"
    check_status 2 capped_dotd run t
    check_has stderr 'cannot make a scratch folder'
}

test_a_low_limit_on_open_files() {
    local i
    for i in {1..30}; do
        write_test "t/$i"
    done
    ulimit -n 24
    check_status 0 capped_dotd run -j 30 t
}

test_scratch_is_private_and_clean_up_stays_inside() {
    drop_privileges
    write precious/file data
    write_test t/x
    write_tool links "stat -c %a .. >'$PWD/mode'" "ln -s '$PWD/precious' tmpdir/link" \
        'mkdir -p shut/in' 'chmod 0 shut' 'exec ld "$@"'
    check_status 0 capped_dotd run --ld ./links t
    check_equal 700 "$(cat mode)"
    check test -f precious/file
    check_no_scratch
}

test_an_interrupt_leaves_nothing_behind() {
    write_test t/a '#as: --no-such-option'
    write_test t/b
    write_tool hang 'sleep 500 &' "printf '%s\n' \$! \$\$ >'$PWD/pids'" wait
    local signal pid status
    for signal in INT TERM; do
        rm -f pids
        # A shell starts its background jobs with SIGINT ignored.
        env --default-signal=INT dotd run -j 1 --ld ./hang --sum out.sum t >stdout 2>&1 &
        pid=$! status=0
        wait_for test -s pids
        kill -"$signal" "$pid"
        wait "$pid" || status=$?
        check_equal "$signal" "$(kill -l "$status")"
        check_ended pids
        check_no_scratch
        check_lacks out.sum Summary
    done
}

test_a_closed_or_full_standard_output() {
    write_test t/x
    local status=0
    capped_dotd run t >/dev/full 2>stderr || status=$?
    check_equal 2 "$status"
    write_tool slow "until [[ -e '$PWD/closed' ]]; do sleep 0.01; done" 'exec ld "$@"'
    { capped_dotd run --ld ./slow t || echo $? >status; } | { exec <&- && touch closed; }
    check test "$(cat status)" -ge 2
    check_no_scratch
}

test_two_runs_in_one_folder() {
    local i first
    for i in {1..20}; do
        write_test "t/$i"
    done
    capped_dotd run t >first.out &
    first=$!
    check_status 0 capped_dotd run t
    check wait "$first"
    check_no_scratch
}

run_tests
