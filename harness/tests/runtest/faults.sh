#!/usr/bin/env bash
# dotd-runtest when tools, its own processes or the machine misbehave.
# shellcheck disable=SC2016 # the quoted variables are Tcl's and make's
# shellcheck disable=SC2009,SC2013,SC2031,SC2119 # ps lists given ids; each test has its own TMPDIR

# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

# descendants PID: prints the ids of all processes below it. The keeper and the lead come first.
descendants() {
    local child
    for child in $(cat /proc/"$1"/task/*/children 2>/dev/null); do
        echo "$child"
        descendants "$child"
    done
}

# Starts a run in the background, as $pid, and returns once scouts are running its commands.
start_slow_run() {
    toy_suite
    toy_file a <<<"foreach i {1 2 3 4 5 6} { check test\$i {sleep $1} {} }"
    mkdir run
    # A shell without job control would have its background commands ignore SIGINT.
    set -m
    env --default-signal=INT -C run dotd-runtest -j 3 --tool toy --srcdir ../src/testsuite >stdout 2>stderr &
    pid=$!
    set +m
    local tries
    for ((tries = 0; tries < 400; tries++)); do
        mapfile -t family < <(descendants "$pid")
        (($(ps -o comm= "$pid" "${family[@]}" | grep -c '^sleep$') < 2)) || return 0
        sleep 0.05
    done
    fail "no two commands ran at once"
}

check_all_gone() {
    local tries
    for ((tries = 0; tries < 200; tries++)); do
        ps -o stat= "${family[@]}" | grep -qv Z || return 0
        sleep 0.05
    done
    fail "processes are left: $(ps "${family[@]}")"
}

test_ctrl_c_leaves_nothing_behind() {
    start_slow_run 100
    kill -INT "$pid"
    check_status 130 wait "$pid"
    check_all_gone
    check_lacks run/toy.sum Summary
    check_equal '' "$(ls -A "$TMPDIR")"
}

test_killed_scouts_only_cost_time() {
    start_slow_run 0.7
    local member
    for member in "${family[@]:2}"; do
        [[ $(ps -o comm= "$member") != dotd-runtest ]] || kill -KILL "$member" || :
    done
    check_status 0 wait "$pid"
    check_equal 6 "$(grep -c ^PASS run/toy.sum)"
    check_all_gone
}

test_a_run_goes_on_after_being_stopped() {
    start_slow_run 0.5
    kill -STOP -- "-$pid"
    sleep 0.6
    kill -CONT -- "-$pid"
    check_status 0 wait -f "$pid"
    check_equal 6 "$(grep -c ^PASS run/toy.sum)"
}

test_a_killed_lead_fails_the_run() {
    start_slow_run 100
    kill -KILL "${family[1]}"
    local status=0
    wait "$pid" || status=$?
    check_equal 2 "$status"
    check_has stderr 'killed by SIGKILL.*not complete'
    check_all_gone
}

test_a_crash_is_named_even_if_the_test_passes() {
    toy_suite
    echo 'int main(void) { return *(volatile int *)0; }' | cc -g -x c -o crasher -
    toy_file a <<<'check "expects an error" ../crasher *'
    check_status 0 toy runtest
    sed 1d run/toy.sum >stock.sum
    check_status 1 toy dotd-runtest
    check diff stock.sum <(sed 1d run/toy.sum)
    check_has stderr 'expects an error: ../crasher was killed by SIGSEGV'

    toy_file a <<<'check "expects words" ../crasher words'
    check_like_stock
    check_has stdout '^  ../crasher was killed by SIGSEGV'
    check_has stdout '^    .*\.\./crasher 2>&1$'
    ! command -v gdb >/dev/null || check_has stdout '#0 .* main'

    toy_file a <<<'remote_exec host ../crasher; pass "on a terminal"'
    check_status 1 toy dotd-runtest
    check_has stderr 'on a terminal: ../crasher was killed by SIGSEGV'
}

test_a_crash_that_only_a_scout_saw_is_still_reported() {
    toy_suite
    # Only a scout's programs are under a filter that ours is not.
    cat >flaky <<END
#!/bin/sh
[ "\$(grep Seccomp_filters /proc/self/status)" = "$(grep Seccomp_filters /proc/self/status)" ] ||
    kill -SEGV \$\$
expr 1
END
    chmod +x flaky
    toy_file a <<<'check flaky ../flaky 1'
    check_status 0 toy dotd-runtest -j 1
    check_status 1 toy dotd-runtest -j 2
    check_has stderr 'flaky was killed by SIGSEGV'
    check_has run/toy.sum '^PASS: flaky'
}

test_a_killed_run_leaves_no_process_and_no_folder() {
    local victim
    for victim in '' -; do
        rm -rf run
        start_slow_run 100
        kill -KILL -- "$victim$pid"
        wait "$pid" || :
        check_all_gone
        check_equal '' "$(ls -A "$TMPDIR")"
    done
}

test_the_next_run_removes_a_dead_runs_folders() {
    start_slow_run 100
    kill -STOP "${family[0]}"
    kill -KILL "$pid" "${family[@]}" || :
    wait "$pid" || :
    check_all_gone
    check test -n "$(ls -A "$TMPDIR")"
    mkdir "$TMPDIR"/dotd-runtest-{mine,live} "$TMPDIR/dotd-runtest-live/dotd-owns-this"
    toy_file a <<<'check one {expr 1} 1'
    exec 7<"$TMPDIR/dotd-runtest-live"
    flock 7
    check_status 0 toy dotd-runtest 7<&-
    check_equal 'dotd-runtest-live dotd-runtest-mine' "$(cd "$TMPDIR" && echo *)"
}

test_a_daemon_outlives_a_whole_run_as_under_runtest() {
    toy_suite
    toy_file a <<<'exec sh -c {sleep 60 >/dev/null 2>&1 & echo $! >../daemon}; check one {expr 1} 1'
    check_status 0 toy dotd-runtest -j 3
    check kill "$(<daemon)"
}

test_a_tool_that_hangs_fails() {
    toy_suite
    toy_file a <<'END'
proc ends {name line} {
    if {[lindex [remote_exec host [list sh -c $line] "" /dev/null] 0] == 0} { pass $name } { fail $name }
}
ends hang {echo $$ >../pid; trap "" TERM INT; exec sleep 100}
END
    check_status 1 toy dotd-runtest -j 2 --timeout 1
    check_has run/toy.sum '^WARNING: program timed out'
    check_has run/toy.sum '^FAIL: hang'
    check_status 1 kill -0 "$(<pid)"
}

# A filter of our own stands in for a kernel without the call.
test_a_kernel_without_landlock_runs_in_order_and_says_so_once() {
    toy_suite
    cc -o without -xc - <<'END'
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
int main(int argc, char **argv)
{
    struct sock_filter code[] = {BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),
                                 BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_landlock_create_ruleset, 0, 1),
                                 BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | ENOSYS),
                                 BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) ||
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, code}) ||
           execvp(argv[1], argv + 1);
}
END
    toy_file a <<<'check one {expr 1} 1'
    toy_file b <<<'check two {expr 2} 2'
    check_status 0 ./without dotd-runtest -j 4 --statistics --tool toy --srcdir src/testsuite
    check_equal 1 "$(grep -c 'one test at a time: .*Landlock' stderr)"
    check_has stdout '^0 commands and comparisons done ahead'
    check_equal 2 "$(grep -c ^PASS toy.sum)"
}

test_an_empty_selection_fails() {
    toy_suite
    toy_file a <<<'check one {expr 1} 1'
    local selection
    for selection in b.exp --filter=two --directory=elsewhere; do
        check_status 2 toy dotd-runtest "$selection"
        check_has stderr 'selection matches no toy test'
    done
    check_status 2 toy dotd-runtest --failed
    check_has stderr 'nothing failed last time'
}

test_a_missing_dejagnu_fails_the_run_and_not_the_probe() {
    DEJAGNULIBS=$PWD check_status 0 dotd-runtest --version
    DEJAGNULIBS=$PWD check_status 2 dotd-runtest --tool ld
    check_has stderr 'package is dejagnu'
    check_status 0 dotd-runtest --version
    check_has stdout '^DejaGnu version'
}

test_few_descriptors_or_little_room_change_no_result() {
    toy_suite
    toy_file a <<<'foreach i {1 2 3 4 5 6} { check test$i "seq 9999 >tmpdir/$i; wc -l <tmpdir/$i" 9999 }'
    # A trace would take a descriptor, as do those that this test inherits.
    local limit program fd toy_trace=
    for fd in {3..24}; do exec {fd}>&-; done
    for limit in '-n '{13..19} '-n 24' '-f 100'; do
        for program in runtest 'dotd-runtest -j 4'; do
            # shellcheck disable=SC2086 # an option and its value
            (ulimit $limit && toy $program) >stdout 2>&1 || :
            grep -E '^(PASS|FAIL|UNRESOLVED):' run/toy.sum >"${program%% *}.results"
        done
        check diff runtest.results dotd-runtest.results
        [[ $limit == -n\ 1? ]] || check_equal 6 "$(grep -c ^PASS run/toy.sum)"
    done
}

test_a_closed_standard_output_does_not_reach_the_sum_file() {
    toy_suite
    toy_file a <<<'check one {expr 1} 2'
    local status=0
    toy dotd-runtest >&- || status=$?
    check_equal 1 "$status"
    check_equal 1 "$(grep -c 'FAIL: one' run/toy.sum)"
}

test_make_sets_the_job_count() {
    toy_suite
    toy_file a <<<'foreach i {1 2 3 4 5 6} { check test$i {sleep 0.1} {} }'
    local command='dotd-runtest --statistics --tool toy --srcdir src/testsuite'
    printf 'closed:\n\t%s\nopen:\n\t+%s\n' "$command" "$command" >Makefile
    check_status 0 make -j1 closed
    check_has stdout '^0 commands and comparisons done ahead'
    check_status 0 make -j3 closed
    check_ahead 6
    # Make complains when tokens are not returned.
    check_status 0 make -j3 open
    check_ahead 6
    check_lacks stderr 'token'
}

test_a_fifo_jobserver_gets_its_tokens_back() {
    toy_suite
    toy_file a <<<'foreach i {1 2} { check t$i "date +%s%N >tmpdir/$i; sleep 1; date +%s%N >>tmpdir/$i" {} }'
    mkfifo tokens
    exec 7<>tokens
    export MAKEFLAGS="-j8 --jobserver-auth=fifo:$PWD/tokens"
    check_status 0 toy dotd-runtest
    check test "$(head -n 1 run/tmpdir/2)" -gt "$(tail -n 1 run/tmpdir/1)"
    printf ab >&7
    check_status 0 toy dotd-runtest
    check test "$(head -n 1 run/tmpdir/2)" -lt "$(tail -n 1 run/tmpdir/1)"
    check_equal ab "$(timeout 5 dd bs=9 count=1 status=none <&7 | fold -w 1 | sort | tr -d '\n')"
}

run_tests
