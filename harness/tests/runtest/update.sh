#!/usr/bin/env bash
# Diffs, --update, --dry-run and --filter, on upstream's ARM linker tests.
# shellcheck disable=SC2016 # the quoted variables are Tcl's and make's

# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

arm=src/ld/testsuite/ld-arm

commit_sources() {
    git -C src init -q
    git -C src add .
    git -C src -c user.name=test -c user.email=test@example.invalid commit -qm sources
}

test_one_call_repairs_all_of_a_rows_dumps() {
    arm_tree ld ld-arm
    commit_sources
    sed -i '0,/R_ARM_IRELATIVE/s//R_ARM_WRONG/' $arm/ifunc-1.rd
    sed -i '0,/add\tip/s//sub\tip/' $arm/ifunc-1.dd
    check_status 1 ld_suite dotd-runtest --filter ifunc-1.dd
    check_has stdout '^FAIL: IFUNC test 1$'
    check_has stdout 'ifunc-1\.dd:[0-9]+'
    check_has stdout '^\+.*add.ip'

    # The commands shown make the output that did not match.
    rm -r tree/ld/tmpdir/*.o tree/ld/tmpdir/ifunc-1
    local kept
    kept=$(sed -n 's/^  Its files are kept in //p' stdout)
    rm -f "$kept"/{dump.out,tmpdir/ifunc-1{,.o}}
    sed -n '/To reproduce/,/^$/s/^    //p' stdout >steps
    # The last step is the comparison.
    check_status 1 bash steps
    check_has "$kept/dump.out" 'add.ip'

    check_status 1 ld_suite dotd-runtest --filter ifunc-1.dd --dry-run
    check_equal 2 "$(grep -c '^+++ ' stdout)"
    check_has $arm/ifunc-1.rd R_ARM_WRONG
    cp stdout patch
    check git -C src apply --check ../patch

    check_status 0 ld_suite dotd-runtest --filter ifunc-1.dd --update
    check_has stdout 'checked on arm-none-eabi only'
    check_has tree/ld/ld.sum '^PASS: IFUNC test 1$'
    check_equal '' "$(git -C src diff)"
}

test_failures_that_no_pattern_explains_are_named_and_left() {
    arm_tree ld ld-arm
    echo 'no such instruction' >>$arm/ifunc-2.s
    sed -i '0,/add\tip/s//sub\tip/' $arm/ifunc-3.dd
    sed -i 's/run_ld_link_tests $armeabitests_nonacl/& *-*-*/' $arm/arm-elf.exp
    commit_sources
    check_status 0 ld_suite dotd-runtest --filter 'IFUNC test [23]' --update
    check_has tree/ld/ld.sum '^XFAIL: IFUNC test 3$'
    check_equal '' "$(git -C src diff)"

    git -C src checkout -q .
    sed -i 's/\(run_ld_link_tests $armeabitests_nonacl\) .*/\1/' $arm/arm-elf.exp
    check_status 1 ld_suite dotd-runtest --filter 'IFUNC test [23]' --update
    check_has stdout 'IFUNC test 2.*does not come from a pattern file'
    check_has tree/ld/ld.sum '^PASS: IFUNC test 3$'
}

test_a_crashing_tools_output_is_never_recorded() {
    arm_tree ld ld-arm
    commit_sources
    local real
    real=$(readlink tree/binutils/objdump)
    rm tree/binutils/objdump
    printf '#!/bin/sh\n"%s" "$@" | head -n 12\nexec 2>/dev/null\nkill -SEGV $$\n' "$real" \
        >tree/binutils/objdump
    chmod +x tree/binutils/objdump
    check_status 1 ld_suite dotd-runtest --filter ifunc-1.dd --update
    check_has stdout SIGSEGV
    check_equal '' "$(git -C src diff)"
}

# own_suite SUITE LINE...: makes a tree whose only tests are in $own, run by those lines of Tcl.
own_suite() {
    arm_tree "$1"
    own=src/$1/testsuite/$1-own
    mkdir "$own"
    put own.exp "${@:2}"
    put v.s '.globl v' 'v = VALUE'
}

put() {
    printf '%s\n' "${@:2}" >"$own/$1"
}

gas_suite() {
    (cd tree/gas && exec "$1" --tool gas "${@:2}")
}

test_error_and_warning_lines_are_repaired() {
    own_suite ld 'foreach name {error warning early xfail} { run_dump_test $name }'
    put error.s '.globl _start' '_start: .word lost'
    put error.d '#ld:' "#error: .*undefined reference to .gone'"
    put warning.s '.globl v' 'v = 2'
    put warning.d '#ld:' '#warning: .*cannot find start symbol _start.*' '#nm: -g' '#...' '0+1 A v' '#pass'
    put early.s 'no such instruction'
    put early.d '#ld:' '#error: undefined reference'
    put xfail.d '#source: error.s' '#ld:' '#xfail: *-*-*' '#error: old'
    commit_sources
    check_status 1 ld_suite dotd-runtest --update
    check_has "$own/error.d" "^#error: \.\*undefined reference to .lost'$"
    check_has "$own/warning.d" '^#warning: \.\*cannot find entry symbol _start\.\*$'
    check_has "$own/warning.d" '^0\+2 A v$'
    check_has stdout 'early\.d:2: not updated: .*before the tool under test'
    check_has stdout '^  .*error\.d:2: a word changed'
    check_equal 2 "$(git -C src diff --name-only | wc -l)"
    check_status 1 ld_suite runtest
    check_equal 'FAIL: ld-own/early' "$(grep '^FAIL' tree/ld/ld.sum)"
}

test_dg_messages_are_repaired_where_line_and_kind_stay() {
    own_suite gas 'load_lib gas-dg.exp' dg-init 'set dg-do-what-default assemble' \
        'dg-runtest [lsort [glob $srcdir/$subdir/dg-*.s]] "" ""' dg-finish
    put dg-1.s '.error "the new text" @ { dg-error "the old text" }' \
        '.warning "kept" @ { dg-warning "kept" }' '.warning "size [8] is odd"' \
        '@ { dg-warning "size 4 is odd" "why" { target *-*-* } 3 }'
    put dg-2.s '.warning "now mild" @ { dg-error "once grave" }'
    put dg-3.s '@ { dg-error "old text" }' '.error "moved text"'
    commit_sources
    check_status 1 gas_suite dotd-runtest --update
    check_has "$own/dg-1.s" 'dg-error "the new text"'
    check_equal gas/testsuite/gas-own/dg-1.s "$(git -C src diff --name-only)"
    check_has stdout 'dg-2\.s:1: .*not recorded'
    check_status 1 gas_suite runtest
    check_equal 4 "$(grep -c '^PASS: .*dg-1' tree/gas/gas.sum)"
    check_lacks tree/gas/gas.sum '^FAIL: .*dg-1'
}

test_record_fills_the_named_tests() {
    own_suite gas 'run_dump_test new' 'run_dump_test other' 'run_list_test bad ""'
    put new.s 'f: push {r4, lr}' 'bl g'
    put new.d '#objdump: -dr'
    put other.d '#source: new.s' '#objdump: -dr'
    put bad.s '.error "no"'
    commit_sources
    check_status 2 gas_suite dotd-runtest --record
    check_status 1 gas_suite dotd-runtest --update --filter new.d
    check_has stdout 'new\.d:1: not updated: .*--record'
    check_status 0 gas_suite dotd-runtest --record --filter new.d --filter bad.l
    check_has "$own/new.d" '^\.\*: \+file format \.\*$'
    check_has "$own/new.d" 'R_ARM_CALL.g$'
    check_has "$own/bad.l" '^\.\*:1: Error: no$'
    check git -C src diff --check
    check_status 1 gas_suite runtest
    check_equal 'FAIL: gas-own/other' "$(grep '^FAIL' tree/gas/gas.sum)"
}

test_tests_that_were_not_selected_have_a_say() {
    own_suite gas 'run_dump_test a'
    put more.exp 'run_dump_test b' 'run_dump_test c' 'run_dump_test d'
    put a.d '#source: v.s' '#as: --defsym VALUE=2' '#nm: -g' '0+1 A v'
    put b.d '#source: v.s' '#as: --defsym VALUE=1' '#nm: -g' '#dump: a.d'
    put c.s '.error "one"'
    put d.s '.error "two"'
    put c.d '#error_output: c.l'
    put d.d '#error_output: c.l'
    put c.l '.*' '.*: Error: one'
    commit_sources
    check_status 1 gas_suite dotd-runtest --update own.exp
    check_has stdout "a\.d:4: not updated: 'gas-own/a' and 'gas-own/b' disagree"
    check_status 1 gas_suite dotd-runtest --update --filter d.d
    check_has stdout "c\.l:2: not updated: 'gas-own/d' and 'gas-own/c' disagree"
    check_equal 'FAIL: gas-own/d' "$(grep -E '^(PASS|FAIL)' tree/gas/gas.sum)"
    check_equal '' "$(git -C src diff)"
    sed -i s/VALUE=1/VALUE=2/ "$own/b.d"
    check_status 0 gas_suite dotd-runtest --update --filter a.d
    check_has "$own/a.d" '^0\+2 A v$'
}

test_output_must_repeat_also_after_the_first_mismatch() {
    own_suite gas 'exec sh -c {echo size 2 >one; echo size 2 >two; echo pid $$ >>two}' \
        'if {[regexp_diff one $srcdir/$subdir/1.l] || [regexp_diff two $srcdir/$subdir/2.l]} {' \
        'fail both } else { pass both }'
    put 1.l 'size 1'
    put 2.l 'size 1'
    check_status 0 gas_suite dotd-runtest --save-outputs "$PWD/saved"
    check grep -aq 'both on arm-none-eabi' saved
    check_equal 'size 1' "$(cat "$own/1.l")"
    check_status 0 gas_suite dotd-runtest --update
    check_equal $'size 2\npid [0-9a-f]+' "$(cat "$own/2.l")"
}

test_the_lines_in_the_docs_work() {
    arm_tree ld ld-arm
    printf 'check check-ld:\n\tcd tree/ld && $(RUNTEST) --tool ld $(RUNTESTFLAGS)\n' >Makefile
    check_status 0 ld_suite dotd-runtest
    mkdir known
    cp tree/ld/ld.sum known
    echo "# none" >known.txt
    # The lines that need a terminal or strace have their like in report/debugging-runtest.sh.
    local line count=0
    while read -r line; do
        check_status 0 bash -c "$line"
        check_has tree/ld/ld.sum '^PASS: IFUNC test 1$'
        count=$((count + 1))
    done < <(grep -h '^make check.*RUNTEST=' "$DOTD_SOURCE"/{README.md,docs/*.md} |
        grep -v -e --gdb -e strace | sed 's/ *#.*//' | sort -u)
    check test "$count" -ge 5
}

test_filter_brings_the_tests_that_build_inputs() {
    arm_tree ld ld-arm ld-scripts
    check_status 0 ld_suite dotd-runtest --filter "Simple dynamic application"
    check_equal 'PASS: Simple non-PIC shared library
PASS: Simple dynamic application' "$(grep -E '^(X?PASS|X?FAIL|UN[A-Z]+): ' tree/ld/ld.sum)"
    check_status 0 ld_suite dotd-runtest --filter 'ld-scripts/align2a.d' --filter 'weak symbols'
    check_equal 'PASS: ld-scripts/align2a
PASS: weak symbols' "$(grep -E '^(X?PASS|X?FAIL|UN[A-Z]+): ' tree/ld/ld.sum)"
}

run_tests
