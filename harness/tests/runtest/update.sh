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
    sed -n '/To reproduce/,/^$/s/^    //p' stdout | bash
    check_has tree/ld/dump.out 'add.ip'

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

test_the_lines_in_the_docs_work() {
    arm_tree ld ld-arm
    printf 'check check-ld:\n\tcd tree/ld && $(RUNTEST) --tool ld $(RUNTESTFLAGS)\n' >Makefile
    check_status 0 ld_suite dotd-runtest
    mkdir known
    cp tree/ld/ld.sum known
    local line count=0
    while read -r line; do
        check_status 0 bash -c "$line"
        check_has tree/ld/ld.sum '^PASS: IFUNC test 1$'
        count=$((count + 1))
    done < <(grep -h '^make check.*RUNTEST=' "$DOTD_SOURCE"/{README.md,docs/*.md} |
        sed 's/ *#.*//' | sort -u)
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
