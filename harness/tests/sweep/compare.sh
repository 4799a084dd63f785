#!/usr/bin/env bash
# What "dotd sweep" says of a change.
# shellcheck disable=SC2016 # Tcl and sed have dollars of their own
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

test_a_back_end_is_blamed_on_its_targets_alone() {
    stand_in
    edit bfd/cpu-arm.c s/1000/1004/
    echo stashed >src/other && git -C src stash -qu
    git -C src stash apply -q
    local before
    before=$(find src -type f -exec cksum {} + | sort)
    sweep 1 --suite ld --sum new.sum --junit new.xml --html new.html
    check_has stdout '^Regressions \(1\)'
    check_has stdout 'PASS -> FAIL: ld.arm/arm.exp: plt$'
    check_has stdout 'on 2 targets: arm-none-elf, arm-none-coff$'
    check_has stdout 'plt 1004'
    check_has stdout 'To reproduce:'
    check_has stdout "$PWD/src/ld/testsuite/ld.arm/plt.d"
    check_has stderr '3 new trees need about .* is free'
    check_equal 2 "$(grep -c '^FAIL: plt' new.sum)"
    check_has new.xml 'plt 1004'
    check_has new.html 'plt 1004'
    check_equal 1 "$(grep -c 'test ld sh-none-elf' events)"
    check_equal "$before" "$(find src -type f -exec cksum {} + | sort)"

    sweep 1 --suite ld
    check_has stdout 'PASS -> FAIL: ld.arm/arm.exp: plt$'
    check_has stdout 'Suites: 0 run'
    check test ! -s events
}

test_one_side_is_swept_without_a_difference_or_git() {
    stand_in
    edit ld/testsuite/ld.all/size.d s/16/17/
    commit 'an old failure'
    sweep 0 --suite ld --target sh-none-elf --sum base.sum
    check_has stdout 'no difference from [0-9a-f]+ an old failure'
    check_has stdout '^FAIL: size'
    rm -rf src/.git
    sweep 0 --suite ld --target sh-none-elf
    check_has stdout 'not in a git checkout'
    check_has stdout 'Suites: 0 run, 1 reused'
    sweep 2 --against HEAD
    check_has stderr 'needs git'
    sweep 0 --suite ld --target sh-none-elf --baseline base.sum
    edit libiberty/lib.c s/1/2/
    sweep 1 --suite ld --target sh-none-elf --baseline base.sum
    check_has stdout 'PASS -> FAIL: ld.all/all.exp: flavour'
}

test_against_takes_the_merge_base() {
    stand_in
    git -C src checkout -qb upstream
    edit bfd/common.h s/16/32/
    commit 'later, upstream'
    git -C src checkout -q main
    edit bfd/cpu-arm.c s/1000/1004/
    commit mine
    sweep 1 --suite gas --target 'arm*elf' --against upstream
    check_has stdout '^1 file differs from [0-9a-f]+ start'
    check_has stdout 'Worse than before: 1 regression\.'
    sweep 2 --against nowhere
    check_has stderr "no commit 'nowhere'"
}

test_a_new_build_failure_is_a_regression() {
    stand_in
    echo '# error: no such register' >>src/bfd/cpu-sh.c
    sweep 1 --suite gas --target '*elf' --junit new.xml
    check_has stdout 'PASS -> FAIL: build'
    check_has stdout "$PWD/src/bfd/cpu-sh.c:# error: no such register"
    check_has stdout 'Worse than before: 1 regression\.'
    check_has new.xml 'no such register'

    commit broken
    echo '# comment' >>src/bfd/common.h
    sweep 2 --suite gas --target '*elf' --sum new.sum
    check_has stdout 'no such register'
    check_has stdout '1 swept, 1 not swept'
    check_has new.sum '^UNRESOLVED: build'
    check_has work/trees/sh-*.log 'no such register'

    edit bfd/cpu-sh.c /error/d
    sweep 0 --suite gas --target '*elf'
    check_has stdout 'FAIL -> PASS: build'
    check_lacks work/trees/sh-*.log 'no such register'
}

test_only_a_new_warning_fails_a_build() {
    stand_in
    echo ': error: old [-Werror=unused]' >>src/bfd/cpu-sh.c
    commit warning
    echo ': error: new [-Werror=unused]' >>src/bfd/cpu-arm.c
    sweep 1 --suite gas --target '*elf'
    check_has stdout 'Built without -Werror'
    check_has stdout 'error: new'
    check_has stdout '1 swept, 1 no longer building'
}

test_what_configure_refuses_is_skipped() {
    stand_in
    printf '\xef\xbb\xbfvax-dec-elf\r\n# a comment\r\ntypo-new mips-old-elf sh-none-nolinker' >list
    sweep 0 --suite gas --suite ld
    check_has stdout 'Configuration vax-dec-elf is obsolete'
    check_has stdout 'configure leaves out ld'
    check_has stdout '1 swept, 3 skipped'
    sweep 2 --target vax-dec-elf
    check_has stderr 'every target was skipped'
    sweep 2 --suite gas --target sh-none-nolinker --target typo-mine
    check_has stdout 'Invalid configuration'

    edit bfd/config.bfd 's/^vax-/sh-*|&/'
    sweep 1 --suite gas
    check_has stdout 'PASS -> FAIL: build'
}

test_no_results_is_trouble() {
    stand_in
    sweep 2 --suite gas --target sh-none-elf --filter nothing
    check_has stderr 'matches none'
    sweep 0 --suite gas --target '*elf' --filter 'p?t' --filter "it's \$(none)" --sum some.sum
    check_equal 'PASS: plt' "$(grep '^PASS' some.sum)"
    echo 'exit 1' >hooks/check
    sweep 2 --suite gas --target sh-none-elf
    check_has stdout 'make did not run the tests'
    rm hooks/check
    echo 'exec kill -9 [pid]' >src/gas/testsuite/gas.all/all.exp
    sweep 2 --suite gas --target sh-none-elf
    check_has stdout 'no .sum file'
}

test_a_result_that_does_not_repeat_is_flaky() {
    stand_in
    # It fails in the second run, which is the first of the new side.
    cat >src/ld/testsuite/ld.all/moody.exp <<END
if {[exec grep -c ^test $PWD/events] == 2} { fail moody; perror spoilt } else { pass moody }
END
    commit moody
    echo 'unused=1' >>src/bfd/common.h
    sweep 0 --suite ld --target sh-none-elf
    check_has stdout '^Flaky'
    check_has stdout 'PASS -> FAIL: ld.all/moody.exp: moody'
    check_has stdout 'Nothing is worse than before: no changes'
}

test_a_regression_that_needs_an_earlier_file_is_not_flaky() {
    stand_in
    echo 'set leaked [exec ./tool size]' >src/ld/testsuite/ld.all/a.exp
    echo 'if {[info exists leaked] && $leaked ne "size 16"} { fail late } else { pass late }' \
        >src/ld/testsuite/ld.all/all.exp
    commit leak
    edit bfd/common.h s/16/32/
    sweep 1 --suite ld --target sh-none-elf
    check_has stdout 'PASS -> FAIL: ld.all/all.exp: late'
    check_lacks stdout Flaky
}

test_a_crash_in_a_passing_test_is_a_regression() {
    stand_in
    cat >src/ld/testsuite/ld.all/all.exp <<'END'
remote_exec host [concat sh -c [list "./tool size"]] "" /dev/null out
pass careless
END
    commit careless
    echo 'kill -SEGV $$' >>src/ld/main.c
    sweep 1 --suite ld --target sh-none-elf
    check_has stdout 'a tool crashed in a test that passed: careless'
}

test_a_new_test_must_fail_with_the_old_tools() {
    stand_in
    edit ld/main.c 's/^format)/fixed) echo right ;;\n&/'
    echo 'dump fixed; dump idle' >src/ld/testsuite/ld.all/new.exp
    echo right >src/ld/testsuite/ld.all/fixed.d
    echo idle >src/ld/testsuite/ld.all/idle.d
    sweep 0 --suite ld --target sh-none-elf
    check_has stdout '2 new tests'
    check_equal '  ld.all/new.exp: idle' "$(sed -n '/^New tests that also pass/,/^$/{/^ /p}' stdout)"
}

test_changes_that_nothing_used_are_named() {
    stand_in
    mkdir src/opcodes src/gdb
    touch -d yesterday src/opcodes/toy-{opc.tbl,tbl.h} src/gdb/main.c
    commit more
    local file
    for file in bfd/{common.h,cpu-mips.c} gdb/main.c opcodes/toy-opc.tbl ld/testsuite/ld.arm/arm.exp; do
        echo '# comment' >>"src/$file"
    done
    edit ld/testsuite/ld.all/size.d 's/16/1[6]/'
    echo forgotten >src/ld/testsuite/ld.all/forgotten.d
    for _ in first reused; do
        sweep 0 --suite ld --target sh-none-elf
        check_equal 'bfd/cpu-mips.c gdb/main.c ld/testsuite/ld.all/forgotten.d ld/testsuite/ld.arm/arm.exp opcodes/toy-opc.tbl' \
            "$(sed -n '/^Changed files that no swept target used/,/^$/{/^ /p}' stdout | xargs)"
        check_has stdout 'opcodes/toy-tbl.h: older than opcodes/toy-opc.tbl'
    done
    check test ! -e work/source/gdb
}

test_shards_under_gnu_parallel_merge_into_the_whole() {
    command -v parallel >/dev/null || skip 'GNU parallel is not installed'
    stand_in
    edit bfd/cpu-arm.c s/1000/1004/
    mkdir old new
    HOME=$PWD parallel --will-cite dotd sweep --targets list --suite ld --shard {}/2 --work work-{} \
        --old-sum old/{}.sum --sum new/{}.sum --log new/{}.log src ::: 1 2 >out 2>&1 || true
    check_events configure arm-none-elf arm-none-coff sh-none-elf
    check_status 1 dotd report --baseline old --html all.html new
    check_has stdout 'on 2 targets: arm-none-coff, arm-none-elf'
    check_has all.html 'plt 1004'
    check_status 2 dotd report new/1.sum
    check_has stderr 'shard 2/2 .* is missing'
}

test_a_terminal_shows_progress() {
    stand_in
    check_status 0 env TERM=xterm script -qec 'dotd sweep --work work --targets list --suite gas src' /dev/null
    check_has stdout 'Sweeping: [0-3] of 3 targets done'
}

test_bad_requests_are_refused() {
    stand_in
    sweep 2 --target 'z80*'
    check_has stderr "no target in the list matches 'z80\*'"
    sweep 2 --suite gdb
    sweep 2 --bisect HEAD
    sweep 2 --update --shard 1/2
    sweep 2 --work src/build
    check_has stderr 'is in the sources'
    sweep 2 --work 'a b'
    check_has stderr 'cannot be built in'
    mkdir -p mine/source && : >mine/source/file
    sweep 2 --work mine --clean
    check test -f mine/source/file
    printf 'sh-elf\n../up\n' >list
    sweep 2
    check_has stderr "list:2: '../up' is not a triplet"
    check_status 2 dotd sweep
    check_has stderr "not in binutils' sources"
    check_status 0 dotd sweep --list
    check test "$(wc -l <stdout)" -ge 100
}

run_tests
