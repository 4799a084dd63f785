#!/usr/bin/env bash
# Whatever a command does to the machine, or learns of it, costs time and never a verdict.
# shellcheck disable=SC2016,SC2119 # the quoted variables are Tcl's, and few runs take arguments

# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

# tool NAME: compiles standard input as ./NAME.
tool() {
    cc -w -include stdio.h -include stdlib.h -include fcntl.h -include unistd.h \
        -include sys/stat.h -o "$1" -xc -
    # So that it is older than the run.
    sleep 0.02
}

test_a_file_outside_is_written_once_and_seen_as_it_is() {
    toy_suite
    toy_file a <<'END'
set out $env(TMPDIR)/out
foreach i {1 2 3} { foreach maker {touch false} {
    show "made by $maker" "exec sh -c {rm -f $out}; catch {exec $maker $out}; file exists $out"
} }
foreach i {1 2 3} { show append "exec sh -c {echo $i >>$out}; exp_system {echo $i >>$out}" }
show lines {exec cat $out}
file delete $out
END
    check_like_stock
    check_has run/toy.sum 'made by false: 0 <0>'
    check_refused 'leaves a file outside'
}

test_messages_reach_the_test_by_any_way_and_however_late() {
    toy_suite
    toy_file a <<'END'
foreach i {1 2} {
    check again {echo first; echo second >/dev/stderr} "first\nsecond"
    check late {(sleep 0.1; echo late) & echo early} "early\nlate"
    check pipe {test -p /dev/stdout && echo pipe} pipe
}
END
    check_like_stock
    check_lacks run/toy.sum ^FAIL
    check_refused /dev/stderr
}

test_two_builds_in_one_test_are_two_runs() {
    toy_suite
    tool address <<<'int main(void) { printf("%p", main); }'
    echo 'int f(void) { return 1; }' >f.c
    toy_file a <<'END'
for {set i 0} {$i < 30} {incr i} { show same {expr {[exec ../address] eq [exec ../address]}} }
foreach i {1 2} { show objects {
    foreach n {1 2} { exec cc -flto -c ../f.c -o tmpdir/f.o; file rename -force tmpdir/f.o tmpdir/$n.o }
    catch {exec cmp tmpdir/1.o tmpdir/2.o}
} }
END
    check_like_stock
    check_lacks run/toy.sum 'same: 0 <1>|objects: 0 <0>'
    check_ahead 50
}

test_time_passes_where_a_test_can_tell() {
    toy_suite
    toy_file a <<'END'
foreach wait {{exec sleep 1.05} {exec sh -c {sleep 1.05; echo done}}} {
    show later "exec sh -c {echo a >a}; $wait; exec sh -c {echo b >b}"
    show apart {expr {[file mtime b] > [file mtime a]}}
}
show first {set first [exec date +%s%N]; list}
after 200
show second {expr {[exec date +%s%N] - $first > 2e8}}
foreach i {1 2 3} { show order {exec sh -c {echo >c}; exec sh -c {sleep 0.02; echo >d}; exec test d -nt c} }
set start [clock milliseconds]
foreach i {1 2 3} { check slow {sleep 0.1; echo} {} }
show elapsed {expr {[clock milliseconds] - $start >= 300}}
END
    check_like_stock
    check_lacks run/toy.sum '<0>|: 1 <'
    check_ahead 3
}

test_a_background_job_lives_on_and_is_waited_for() {
    toy_suite
    toy_file a <<'END'
foreach i {1 2} {
    show start "exec sh -c {(sleep 0.1; echo >ready$i) >/dev/null 2>&1 &}"
    show poll "exec sh -c {until test -e ready$i; do sleep 0.05; done}"
    show start "exec sh -c {sleep 0.1; echo >late$i} &; list"
    check wait "sleep 0.6; cat late$i" {}
}
END
    check_like_stock
    check_lacks run/toy.sum '^FAIL|: 1 <'
    check_in_order 6
}

test_modes_names_and_owners_are_the_real_ones() {
    toy_suite
    tool change <<<'int main(int, char **v) { int f = open(v[1], O_RDONLY);
        return fchmod(f, 0751) || (v[2] && futimens(f, (struct timespec[]){{9}, {9}})); }'
    toy_file a <<'END'
foreach mode {777 700 1777 2755} { show folder "exec mkdir -m $mode d$mode; file attributes d$mode -permissions" }
show umask {exec sh -c {umask 0; mkdir u; echo >u/f}; list [file attributes u -permissions] [file attributes u/f -permissions]}
show mode {exec sh -c {echo >m}; exec ../change m; file attributes m -permissions}
show kept {exec sh -c {echo >m}; file attributes m -permissions}
show old {exec sh -c {sleep 0.1; echo >p}}
show private {exec sh -c {umask 077; echo >p; ln -s x p}}
show mode {file attributes p -permissions}
show link {exec ln m n; exec sh -c {echo both >m}; exec cat n}
foreach i {1 2} { show names {exec stat -c %h m} }
show open {set f [open v w]; exec sh -c {rm v; echo new >v}; puts $f old; close $f; exec cat v}
show time {exec sh -c {echo >t}; exec ../change t 9; file mtime t}
END
    check_like_stock
    check_has run/toy.sum 'kept: 0 <00751>'
    check_ahead 5
}

test_an_old_output_is_seen_by_a_program_that_looks() {
    toy_suite
    tool writer <<<'int main(int, char **v) { printf("%d", access(v[2], F_OK));
        return write(open(v[2], O_RDWR | O_CREAT | O_TRUNC, 0666), "x", 1) != 1; }'
    toy_file a <<<'foreach i {1 2 3 4} { show look {exec ../writer -o out} }'
    check_like_stock
    check_equal 3 "$(grep -c '<0>' run/toy.sum)"
    check_ahead 1
}

test_a_scripts_interpreter_is_among_the_facts() {
    toy_suite
    printf '#!%s\n' "$PWD/outside/interpreter" >script
    chmod +x script
    toy_file a <<'END'
foreach program {true false true false} {
    file copy -force /usr/bin/$program ../outside/interpreter
    after 30
    foreach i {1 2} { show $program {exec ../script} }
    show swap "exec sh -c {sleep 0.05; cp /usr/bin/echo ../outside/interpreter}"
    show echo {exec ../script}
}
END
    check_like_stock
    check_equal 4 "$(grep -c 'echo: 0 <../script>' run/toy.sum)"
    check_ahead 2
}

test_a_shell_sets_the_environment_and_input_is_the_suites() {
    toy_suite
    toy_file a <<'END'
set env(PWD) /stale
foreach i {1 2 3 4} { show folder {exec sh -c {printenv PWD}} }
foreach i {1 2} { show input {exec head -n 1}; show other {exec sh -c {head -n 1 <&7}} }
END
    seq 9 >numbers
    toy runtest <numbers 7<numbers >stock.out
    sed 1d run/toy.sum >stock.sum
    check_status 0 toy dotd-runtest -j 4 --statistics <numbers 7<numbers
    check diff stock.sum <(sed 1d run/toy.sum)
    check_ahead 3
    check_refused "descriptor of the lead's"
}

test_a_crash_happens_once_and_an_exit_status_is_none() {
    toy_suite
    tool crasher <<<'int main(void) { FILE *f = fopen("count", "a"); fputs("x\n", f); fclose(f); abort(); }'
    toy_file a <<<'foreach i {1 2} { show crash {exec sh -c ../crasher} }'
    check_status 1 toy dotd-runtest -j 3
    check_equal 2 "$(wc -l <run/count)"
    toy_file a <<<'foreach n {129 139} { show status "exec sh -c {cd . && (exit $n)}" }'
    check_like_stock
    check_refused status
}

test_a_time_out_sends_dejagnus_signals() {
    toy_suite
    printf '#!/bin/sh\ntrap "rm lock; exit 1" INT\n: >lock\nwhile :; do sleep 0.05; done\n' >tidy
    chmod +x tidy
    toy_file a <<<'show tidy {remote_exec host ../tidy "" /dev/null "" 1; after 500; file exists lock}'
    check_like_stock
    check_has run/toy.sum 'tidy: 0 <0>'
    check_in_order 1
}

test_an_unknown_system_call_is_left_to_the_lead() {
    toy_suite
    toy_file a <<<'foreach i {1 2} { check fifo "mkfifo p$i; ls p$i" p$i; check lock {flock lock echo held} held }'
    check_like_stock
    check_lacks run/toy.sum ^FAIL
    check_refused 'makes system call'
}

test_each_terminal_has_the_settings_that_stty_gives() {
    toy_suite
    toy_file a <<'END'
foreach i {1 2 3} { show "usual $i" {remote_exec host "stty -g"} }
set stty_init -echo
foreach i {1 2} { show "chosen $i" {remote_exec host "stty -g"} }
END
    check_like_stock
    check_equal 2 "$(sed -n 's/^PASS: [a-z]* .://p' run/toy.sum | uniq | wc -l)"
}

test_commands_with_a_terminal_run_ahead() {
    toy_suite
    gcc -x c -o streams - <<'END'
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
int main(int argc, char **argv) {
    struct stat input;
    fstat(0, &input);
    printf("first\t%s\r\n", argv[1]);
    fputs("second\n", stderr);
    printf("%d %d %x\n", S_ISCHR(input.st_mode), signal(SIGHUP, SIG_DFL) == SIG_IGN, fcntl(1, F_GETFL));
    for (int i = atoi(argv[1]); i > 0; i--)
        printf("%d\n", i);
    fflush(stdout);
    fcntl(1, F_SETFL, O_NONBLOCK);
    return atoi(argv[1]) % 2;
}
END
    toy_file a <<'END'
for {set i 0} {$i < 20} {incr i} { show "short $i" {remote_exec host "../streams $i"} }
for {set i 0} {$i < 5} {incr i} { show "long $i" {zlib crc32 [remote_exec host "../streams 1999$i"]} }
show "own name" {lindex [remote_exec host "touch tmpdir/own[pid]"] 0}
END
    sleep 0.05
    check_like_stock
    check_has run/toy.sum 'short 1: 0 <1 .first.1\\r\\r\\nsecond\\r\\n1 1 '
    check_has run/toy.log '^spawn -ignore SIGHUP ../streams 3'
    check_ahead 26
}

test_what_only_expects_own_terminal_can_tell_runs_in_order() {
    toy_suite
    toy_file a <<'END'
foreach line {{stty -g} {sh -c "stty size <&2"} {sh -c "echo to >/dev/tty"} {sh -c "echo to >/dev/stdout"}
        {bash -c "set -m; jobs"} {echo a > b} {echo $timeout [list c]} {echo d; set x e} "echo \xe9" {./missing}} {
    show [incr number] {remote_exec host $line}
}
END
    check_like_stock
    check_refused 'may ask about its terminal'
}

test_a_spawned_reader_gets_its_whole_input() {
    toy_suite
    toy_file a <<'END'
proc listing {i} {
    shell "seq $i >listing"
    spawn -noecho -nottycopy cat listing
    expect -re "$i\r\n$" { pass "read $i" } eof { fail "read $i" }
    catch close
    catch wait
}
for {set i 1} {$i < 60} {incr i} { listing $i }
END
    check_like_stock
    check_lacks run/toy.sum ^FAIL
    check_ahead 30
}

# A scout has spawned nothing, so Expect's "close" closes its standard streams instead.
test_a_scout_that_closes_its_streams_loses_no_output() {
    toy_suite
    toy_file a <<'END'
proc finish {} { catch {spawn -noecho true}; catch close; catch wait; pass finished }
for {set i 0} {$i < 12} {incr i} {
    finish
    show errors {exec sh -c {echo message >&2} > tmpdir/out}
    check output {expr 1} 1
}
END
    check_like_stock
    check_equal 12 "$(grep -c 'errors: 1 <message>' run/toy.sum)"
    check_ahead 12
}

test_scouts_catch_up_with_a_variable_that_a_test_leaves() {
    toy_suite
    toy_file a <<'END'
show leak {shell "sleep 0.5"; set env(LEFT) behind}
END
    local name
    for name in b c d e f g; do
        toy_file "$name" <<<'check_rows [lrepeat 10 {row {echo $LEFT} behind}]'
    done
    check_like_stock
    check_lacks run/toy.sum '^FAIL'
    check_ahead 60
}

test_scouts_that_took_another_branch_are_replaced_at_once() {
    toy_suite
    # No scout runs a pipeline.
    toy_file a <<'END'
check first "sleep 0.9" ""
if {[catch {exec echo yes | cat}]} {
    check_rows {{wrong {echo wrong} wrong}}
} else {
    check_rows [lrepeat 30 {right {echo right} right}]
}
END
    check_like_stock
    check_has run/toy.sum '^PASS: right'
    check_ahead 30
}

test_scouts_rest_while_no_record_serves_and_then_come_back() {
    toy_suite
    toy_file a <<'END'
for {set i 0} {$i < 220} {incr i} { check lock {flock lock echo held} held }
for {set i 0} {$i < 200} {incr i} { check plain "echo $i" $i }
END
    check_like_stock
    check_has trace '^scouts rest'
    check_ahead 90
}

test_a_sanitized_tool_runs_ahead_and_reports_its_leak() {
    toy_suite
    cat >leak.c <<'END'
#include <stdlib.h>
int main(int count, char **) {
    for (int i = 1; i < 10 * count - 9; i++) { void *volatile lost = malloc(7); lost = 0; }
}
END
    check cc -std=c2x -fsanitize=address leak.c -o leak
    toy_file a <<END
for {set i 0} {\$i < 10} {incr i} {
    check clean {$PWD/leak} {}
    check leaks {$PWD/leak much} {*LeakSanitizer: detected memory leaks*}
}
END
    check_like_stock
    check_lacks run/toy.sum ^FAIL
    check_ahead 20
}

test_an_audit_names_a_record_that_differs() {
    toy_suite
    toy_file a <<<'foreach i {1 2 3} { check t {expr 1} 1 }'
    check_status 0 toy dotd-runtest -j 3 --audit --statistics
    check_has stdout '^audit: no record differs'
    check_ahead 3
    check_in_order 3

    toy_file a <<<'check harmless {echo $$ >tmpdir/pid; echo done} done'
    check_status 0 toy dotd-runtest -j 3 --audit
    check_has stderr 'record differs.*echo \$\$'
    check_has stderr 'leaves another tmpdir/pid'
    check_has stdout '^audit: the results are the same'

    toy_file a <<<'show pid {exec sh -c {echo $$}}'
    check_status 1 toy dotd-runtest -j 3 --audit
    check_has stderr 'running ahead changes the results'
    check_has run/toy.sum "pid: 0 <$(sed -n '0,/^  real: /s/^  real: //p' stderr)>"
}

test_generated_suites_give_runtests_results_and_files() {
    check_status 0 "$DOTD_SOURCE/scripts/fuzz-runtest" --seed 1 --suites 4
    check_has stdout '^4 suites agree.* [1-9][0-9]+ commands ran ahead'
}

run_tests
