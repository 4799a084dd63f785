#!/usr/bin/env bash
# A shortcut answers as the proc that it stands for, and any other version runs as written.
# shellcheck disable=SC2016,SC2119 # the quoted variables are Tcl's, and few runs take arguments

# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

test_regsub_answers_as_before() {
    toy_suite
    toy_file a <<'END'
expr {srand(4)}
proc pick {list} { lindex $list [expr {int(rand() * [llength $list])}] }
set atoms {a b ab ( ) ( ) | ? * + . ^ $ {[ab]} {{0}} {{0,1}} {{2}} {\n} {\.} {\1} (?i) - {\x61} {\b}}
for {set i 0} {$i < 1900} {incr i} {
    set pattern [join [lmap _ [lrepeat [pick {2 3 4 5 6}] 0] {pick $atoms}] ""]
    pass [list $pattern {*}[lmap text {"" a b ab ba aab A . "a\nb"} {
        set out unset
        list [catch {regsub -all $pattern $text <&> out} count] [string map {\n N} "$count $out"]
    }]]
}
END
    check_like_stock
}

test_expect_matches_as_before() {
    toy_suite
    toy_file a <<'END'
expr {srand(5)}
proc pick {list} { lindex $list [expr {int(rand() * [llength $list])}] }
set atoms {a b ab ba A c * * .* ? . ^ $ {[ab]} {\*} {\a} - \u0100}
log_user 0
spawn -noecho sh -c {printf 'ab*aab-A$^ba'; exec cat}
expect -notransfer -ex {^ba}
for {set i 0} {$i < 3000} {incr i} {
    set pattern [join [lmap _ [lrepeat [pick {1 2 3 4}] 0] {pick $atoms}] ""]
    set flags [pick {-gl -gl -re {-nocase -gl}}]
    set found none
    catch {expect -timeout 0 -notransfer -indices {*}$flags $pattern {
        set found "$expect_out(0,start) $expect_out(0,end)"
    }}
    pass "$i $flags $found"
}
close
wait
END
    check_like_stock
    check_has run/toy.sum '^PASS: [0-9]+ -gl none$'
    check_has run/toy.sum '^PASS: [0-9]+ -re 7 7$'
}

test_target_info_answers_as_before() {
    toy_suite
    toy_file a <<'END'
set board_info([target_info name],toy,flags) {-a {b c}}
set words {name exists toy,flags absent {} {a b} {[list name]} {$nothing} \{ {;}}
foreach first $words {
    pass [list $first [catch {target_info $first} answer] $answer]
    foreach second $words {
        pass [list $first $second [catch {target_info $first $second} answer] $answer]
    }
}
END
    check_like_stock
    check_has run/toy.sum '^PASS: exists toy,flags 0 1$'
}

test_a_board_keeps_its_own_procs_and_runs_in_order() {
    toy_suite
    mkdir boards
    cat >boards/far.exp <<'END'
proc far_exec {board program arguments input output} {
    exec echo $program >> ../calls
    exec {*}$program > $output
    return {0 {}}
}
proc far_file {args} {}
END
    echo "set boards_dir $PWD/boards" >global.exp
    toy_file a <<<'foreach i {1 2 3} { check test$i "expr $i" $i }'
    DEJAGNU=$PWD/global.exp check_like_stock --host_board far
    check_equal 9 "$(wc -l <calls)"
    check_has stdout '^0 commands and comparisons done ahead'
}

# The changes are those of later releases, and one that only a fork would make.
test_a_tree_with_changed_procs_gets_its_own_behaviour() {
    arm_tree ld ld-arm
    local common=src/binutils/testsuite/lib/binutils-common.exp
    sed -i -e 's/^ *set opts(xfail) {}/&; set opts(noxfail) {}; set opts(dlltool) {}/' \
        -e 's/^\( *foreach as_flags \)\(.*\){$/\1\2{ append testname " ($as_flags)"/' \
        -e 's/set ld_extra_opt ""/set ld_extra_opt "--no-warn-mismatch"/' \
        -e 's/$opt_name == "cc" }/$opt_name == "ld_after_inputfiles" }/' "$common"
    sed -i 's/^\tset objfiles {}/&; remote_file host delete $binfile; append testname " (row)"/' \
        src/ld/testsuite/lib/ld-lib.exp
    ld_suite runtest >stock.out 2>&1 || :
    sed 1d tree/ld/ld.sum >stock.sum
    check_has stock.sum '^PASS: .* \(row\)$'
    check_has stock.sum '^FAIL: .* \(.*\)$'
    rm -r tree/ld/tmpdir
    check_status 1 ld_suite dotd-runtest -j 4 --statistics
    check diff stock.sum <(sed 1d tree/ld/ld.sum)
    check_ahead 1000

    sed -i 's/^proc regexp_diff .*/&\nif {[string match *ifunc-2.* $file_2]} {return 1}/' "$common"
    check_status 1 ld_suite dotd-runtest --filter 'ifunc-[12].rd'
    check_has tree/ld/ld.sum '^PASS: IFUNC test 1 '
    check_has tree/ld/ld.sum '^FAIL: IFUNC test 2 '
}

# vendor_dejagnu SED-SCRIPT FILE: makes ./vendor, a DejaGnu with that change.
vendor_dejagnu() {
    cp -rL /usr/share/dejagnu vendor
    sed -i "$1" "vendor/$2"
}

test_a_vendors_dejagnu_gets_its_own_behaviour() {
    toy_suite
    vendor_dejagnu 's/^proc local_exec .*/&\n set commandline [string map {one two} $commandline]/' remote.exp
    sed -i 's/^proc istarget .*/&\n if {$args eq "ours"} {return 1}/' vendor/framework.exp
    toy_file a <<<'foreach i {1 2 3} { check changed {echo one} two }; show target {istarget ours}'
    DEJAGNULIBS=$PWD/vendor check_like_stock
    check_has run/toy.sum '^PASS: target: 0 <1>'
    check_lacks run/toy.sum ^FAIL
}

test_a_proc_that_a_shortcut_would_skip_is_still_called() {
    toy_suite
    local change
    for change in 'proc getenv {name} {incr ::calls; return ""}' \
        'rename verbose old; proc verbose {args} {incr ::calls}' \
        'rename close_wait_program old; interp alias {} close_wait_program {} apply {{args} {incr ::calls; old {*}$args}}' \
        'trace add execution local_exec enter {apply {args {incr ::calls}}}' \
        'rename spawn old; proc spawn {args} {incr ::calls; uplevel 1 old $args}'; do
        toy_file a <<<"set calls 0; $change"$'\n''foreach i {1 2 3} { check t {expr 1} 1 }; pass "calls $calls"'
        check_like_stock
        check_has run/toy.sum '^PASS: calls [1-9]'
    done
}

test_dejagnu_by_another_path_changes_nothing() {
    toy_suite
    ln -s /usr/share/dejagnu library
    toy_file a <<<'foreach i {1 2 3} { check t$i {expr 1} 1 }'
    check_status 0 toy runtest
    cp run/toy.sum baseline.sum
    toy_file a <<<'foreach i {1 2} { check t$i {expr 1} 1 }'
    local path
    for path in ../library /usr/share/dejagnu/../dejagnu; do
        DEJAGNULIBS=$path check_status 1 toy dotd-runtest -j 3 --statistics --baseline ../baseline.sum
        check_ahead 2
    done
}

run_tests
