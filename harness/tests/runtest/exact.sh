#!/usr/bin/env bash
# dotd-runtest gives stock runtest's results, also where running ahead could go wrong.
# shellcheck disable=SC2016 # the quoted variables are Tcl's and make's

# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

test_calls_and_rows_run_side_by_side() {
    toy_suite
    # Each test notes when it ran, in a file of its own.
    toy_file a <<'END'
foreach i {1 2} { check call$i "date +%s%N >tmpdir/c$i; sleep 1; date +%s%N >>tmpdir/c$i" {} }
check_rows [lmap i {1 2} {list row$i "date +%s%N >tmpdir/r$i; sleep 1; date +%s%N >>tmpdir/r$i" {}}]
END
    check_status 0 toy dotd-runtest -j 4
    for kind in c r; do
        check test "$(head -n 1 run/tmpdir/${kind}2)" -lt "$(tail -n 1 run/tmpdir/${kind}1)"
    done
}

test_a_test_with_a_large_expectation_starts_early() {
    toy_suite
    head -c 2M /dev/zero >src/testsuite/toy.a/large.d
    toy_file a <<'END'
proc stamp {name} { pass "$name [shell {date +%s%N}]" }
for {set i 0} {$i < 60} {incr i} { stamp small }
for {set i 0} {$i < 20} {incr i} { check slow {sleep 0.1} "" }
stamp before
stamp large
END
    check_status 0 toy dotd-runtest -j 2
    check_equal 'before large' "$(awk '/^PASS: (before|large)/ { print $2 }' run/toy.sum | xargs)"
    check test "$(sed -n 's/^PASS: large //p' run/toy.sum)" -lt \
        "$(($(sed -n 's/^PASS: before //p' run/toy.sum) - 300000000))"
}

test_a_file_that_no_command_names_is_still_seen() {
    toy_suite
    cat >probe <<'END'
#!/bin/sh
if [ -e tmpdir/hidden ]; then cat tmpdir/hidden; else echo absent; fi
END
    chmod +x probe
    toy_file a <<'END'
check before ../probe absent
check make {sleep 0.2; echo one >tmpdir/hid''den} {}
check "wrongly passes if run early" ../probe absent
check change {sleep 0.2; echo two >tmpdir/hid''den} {}
check changed ../probe two
check remove {sleep 0.2; rm tmpdir/hid''den} {}
check removed ../probe absent
END
    check_like_stock
    check_has run/toy.sum '^FAIL: wrongly passes if run early: one'
    check_ahead 3
}

test_tools_see_the_real_folder() {
    toy_suite
    toy_file a <<'END'
check getcwd /bin/pwd [pwd]
check write "cp /etc/passwd [pwd]/tmpdir/copy" {}
check realpath {realpath tmpdir/copy} [pwd]/tmpdir/copy
check absolute "cmp [pwd]/tmpdir/copy /etc/passwd" {}
check "round about" {cmp ../run/tmpdir/../tmpdir/copy /etc/passwd} {}
check link {ln -s tmpdir alias} {}
check "through a link" {cmp alias/copy /etc/passwd} {}
check chdir {cd tmpdir && /bin/pwd} [pwd]/tmpdir
check listing {ls tmpdir} copy
END
    check_like_stock
    check_lacks run/toy.sum ^FAIL
    check_ahead 6
}

test_changes_outside_the_folder_happen_once() {
    toy_suite
    toy_file a <<'END'
foreach i {1 2 3 4} { check append$i "echo $i >>../journal" {} }
check read {cat ../journal} "1\n2\n3\n4"
set file [open ../journal a]
puts $file tcl
close $file
check "read again" {cat ../journal} "*4\ntcl"
file rename -force ../journal ../last
END
    check_like_stock
    check_equal '1 2 3 4 tcl' "$(xargs <last)"
    check_refused journal
}

# In a mount namespace whose /dev/null is a copy, so that a fault costs the machine nothing.
test_a_scout_leaves_dev_null_alone() {
    toy_suite
    toy_file a <<'END'
proc link {} { remote_file host delete /dev/null; exec true; pass link }
link
END
    mkdir dev run
    unshare --map-root-user --mount true || skip "no mount namespace"
    check_status 0 unshare --map-root-user --mount sh -c 'mount -t tmpfs none dev &&
        ln -s "$PWD/null" dev/null && : >null && mount --bind /dev/null null &&
        mount --move dev /dev && cd run && dotd-runtest -j 3 --tool toy --srcdir ../src/testsuite
        test -c /dev/null'
}

test_an_output_that_is_also_the_input_is_one_file() {
    toy_suite
    toy_file a <<'END'
check slow {sleep 0.2} {}
foreach i {1 2 3} { exec echo nop > n$i.s; check same$i "as -o n$i.s [pwd]/n$i.s" *same* }
END
    check_like_stock
    check_lacks run/toy.sum ^FAIL
    check_ahead 3
}

test_modes_times_and_hard_links_survive() {
    toy_suite
    toy_file a <<'END'
check make {cp /etc/passwd tmpdir/f} {}
check chmod {chmod 751 tmpdir/f} {}
check overwrite {cat /etc/group >tmpdir/f} {}
check mode {stat -c %a tmpdir/f} 751
check touch {touch -d @86400 tmpdir/f} {}
check time {stat -c %Y tmpdir/f} 86400
check link {ln tmpdir/f tmpdir/g} {}
check "write one name" {cat /etc/passwd >tmpdir/f} {}
check "read the other" {cmp tmpdir/g /etc/passwd} {}
check twice {cat /proc/sys/kernel/random/uuid >tmpdir/u; cp tmpdir/u tmpdir/v} {}
check twice {cat /proc/sys/kernel/random/uuid >tmpdir/u} {}
check differ {cmp tmpdir/u tmpdir/v} *differ*
END
    check_like_stock
    check_lacks run/toy.sum ^FAIL
    check_refused "sets a file's time"
}

test_a_repeated_compilation_sees_its_new_inputs() {
    toy_suite
    printf '#if __has_include("extra.h")\n#include "extra.h"\n#endif\nint plain;\n' >a.c
    toy_file a <<'END'
foreach {header symbols} {{} *plain {} *plain {int more;} *more*plain {int other;} *other*plain} {
    if {$header ne ""} { exec echo $header > tmpdir/extra.h }
    check compile {cc -Itmpdir -c ../a.c -o tmpdir/a.o} {}
    check symbols {nm tmpdir/a.o} $symbols
    check spoil {cp /etc/passwd tmpdir/a.o} {}
}
END
    check_like_stock
    check_lacks run/toy.sum ^FAIL
    check_ahead 6
}

test_variables_and_flags_pass_from_test_to_test() {
    toy_suite
    toy_file a <<'END'
proc leak {value} { global leaked; set leaked [shell "expr $value + 0"]; pass leak }
leak 7
check "same file" "expr $leaked" 7
setup_xfail *-*-*
check_rows {{first {expr 1} 2} {second {expr 1} 1}}
set env(TOY) set
END
    toy_file b <<'END'
check "next file" "expr $leaked" 7
check environment {printenv TOY} set
error "on purpose"
END
    check_like_stock
    check_has run/toy.sum '^XFAIL: first'
    check_has run/toy.sum '^ERROR: on purpose'
    check_ahead 2
}

test_exec_and_remote_exec_answer_as_before() {
    toy_suite
    toy_file a <<'END'
proc answer {command} { pass "$command: [catch {uplevel #0 $command} text] [binary encode hex $text]" }
foreach command {
    {exec printf {a\r\nb\rc\n\n}} {exec false} {exec sh -c {echo out; echo err >&2}}
    {exec sh -c {echo out; exit 3}} {exec sh -c {echo err >&2} 2>@1} {exec no-such-program}
    {exec echo a > tmpdir/o} {exec echo b >>tmpdir/o} {exec cat < tmpdir/o} {exec echo a | wc -c}
    {exec echo a > no/folder} {exec sh -c {echo e >&2} >& tmpdir/o} {exec cat tmpdir/o}
    {exec rm -f tmpdir/o nothing} {exec rm -f tmpdir} {exec printf {\303\251\377}}
    {remote_exec host {sh -c {test -t 1}}} {remote_exec host echo a}
    {remote_exec host {printf {a\0b\r\n}} {} /dev/null} {remote_exec host false {} /dev/null}
    {remote_exec host {sh -c no-such-program} {} /dev/null} {remote_exec host {sleep 1} {} /dev/null {} 9}
    {remote_exec host {sh -c {echo a; echo b >/dev/stdout}} {} /dev/null}
    {which ../src} {which /bin/sh} {getdirs -all $::srcdir} {remote_upload host x} {istarget *}
} {
    answer $command
}
END
    check_like_stock
    check_ahead 5
    LC_ALL=C.UTF-8 check_like_stock
}

test_runtests_command_line() {
    toy_suite
    toy_file a <<'END'
foreach name {one two} { if {[runtest_file_p $runtests $name]} { check $name {expr 1} 1 } }
END
    toy_file b <<'END'
check "variable [expr {[info exists WORD] ? $WORD : {}}]" {expr 1} 2
END
    check_like_stock a.exp=tw*
    check_lacks run/toy.sum 'PASS: one'
    check_like_stock --ignore a.exp WORD=given
    check_has run/toy.sum 'FAIL: variable given'
    check_like_stock --target_board 'unix{-x,-y}' -v --all --xml
    check_has stdout '^PASS: one'
    check_has run/toy.xml '<name>two</name>'
    check_status 1 toy dotd-runtest --outdir ..
    check_has toy.log '^Executing on host: sh -c .expr 1'
    check_status 2 toy dotd-runtest --all-targets
    check_has stderr "'dotd run' only"
}

run_tests
