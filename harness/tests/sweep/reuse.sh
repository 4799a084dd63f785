#!/usr/bin/env bash
# "dotd sweep" does nothing twice, and never takes one thing's results for another's.
# shellcheck disable=SC2016 # Tcl and sed have dollars of their own
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

test_only_host_answers_and_libraries_are_shared() {
    stand_in
    echo 'dump format' >src/gas/testsuite/gas.all/all.exp
    echo elf >src/gas/testsuite/gas.all/format.d
    commit format
    sweep 0 --suite gas --sum all.sum
    check_events ask host
    check_equal 1 "$(grep -c 'build libiberty' events)"
    check_equal 'PASS FAIL PASS' "$(sed -n 's/: format//p' all.sum | xargs)"
}

test_each_kind_of_edit_runs_what_it_can_change() {
    stand_in
    echo sh-none-elf >list
    sweep 0
    check_has stdout 'Suites: 3 run, 0 reused'

    edit bfd/version.h s/20270101/20270102/
    touch src/bfd/common.h
    sweep 0
    check test ! -s events
    echo '# comment' >>src/bfd/common.h
    sweep 0
    check_has events '^build'
    check_events test
    edit ld/testsuite/ld.all/size.d 's/16/1./'
    sweep 0
    check_events test 'ld sh-none-elf'
    check_lacks events '^build'
    echo '# comment' >>src/binutils/testsuite/lib/common.exp
    sweep 0
    check_has stdout 'Suites: 3 run, 3 reused'

    git -C src checkout -q .
    edit bfd/config.bfd s/plain/fancy/
    sweep 1 --suite gas
    check_has stdout 'PASS -> FAIL: gas.all/all.exp: flavour'
    # The reverted file is older than all that was built.
    git -C src checkout -q . && touch -d 2001-01-01 src/bfd/config.bfd
    sweep 0 --suite gas --fresh
    check_has stdout 'Suites: 1 run, 0 reused'
    check_lacks stdout '^FAIL'
}

test_an_edit_that_keeps_size_and_time_is_seen() {
    stand_in
    sleep 2.1 # so that the digests are remembered
    sweep 0 --suite gas --target sh-none-elf
    touch -r src/bfd/common.h stamp
    echo size=32 >src/bfd/common.h
    touch -r stamp src/bfd/common.h
    sweep 1 --suite gas --target sh-none-elf
}

test_a_file_that_another_suite_names_counts_for_it() {
    stand_in
    echo 'dump size; source $srcdir/../../gas/testsuite/gas.all/more.tcl' >src/ld/testsuite/ld.all/all.exp
    echo 'pass more' >src/gas/testsuite/gas.all/more.tcl
    commit more
    echo 'fail more' >src/gas/testsuite/gas.all/more.tcl
    sweep 1 --suite ld --target sh-none-elf
    check_has stdout 'PASS -> FAIL: ld.all/all.exp: more'
}

test_settings_and_compilers_count() {
    stand_in
    echo sh-none-elf >list
    mkdir bin
    PATH=$PWD/bin:$PATH
    sweep 0 --suite gas
    UNRELATED=1 sweep 0 --suite gas
    check test ! -s events
    echo '# one' >site.exp
    DEJAGNU=$PWD/site.exp sweep 0 --suite gas
    check_events test 'gas sh-none-elf'
    echo '# two' >site.exp
    DEJAGNU=$PWD/site.exp sweep 0 --suite gas
    check_events test 'gas sh-none-elf'
    local version
    for version in 1 2; do
        printf '#!/bin/sh\n# %s\n' "$version" >bin/sh-none-elf-gcc && chmod +x bin/*
        sweep 0 --suite gas
        check_events test 'gas sh-none-elf'
    done
    sweep 0 --suite gas --configure-flags "--enable-this 'CC=ccache true'"
    check_events test 'gas sh-none-elf'
    check_has work/trees/sh-none-elf/Makefile '^flags = .*--enable-this .* CC=true$'
}

test_a_second_run_costs_other_trees_nothing() {
    stand_in
    edit bfd/cpu-arm.c s/1000/1004/
    echo '# comment' >>src/bfd/common.h
    sweep 1 --suite gas --target '*elf'
    edit bfd/cpu-arm.c s/1004/1000/
    sweep 0 --suite gas --target '*elf'
    check_lacks events 'build .* sh-none-elf'
}

test_make_runs_only_where_it_looks_at_a_changed_file() {
    stand_in
    # No list of dependencies has these: a prerequisite, a link's end, and a command's operand.
    cat >>src/Makefile.in <<'END'
$(if $(filter check-%,$(MAKECMDGOALS)),,$(shell echo make $(target) >>$(events)))
gas/tool: $(wildcard $(srcdir)/bfd/$(cpu).tbl)
maybe-all-gas: always
always:
	@cat /dev/null $(wildcard $(srcdir)/bfd/$(cpu).stamp)
END
    touch src/bfd/{arm.stamp,sh.tbl,unread.c,"two words.c"}
    commit more
    local options=(--suite gas --target '*elf')
    # check_makes [TARGET...]: sweeps one side, and make runs in these trees.
    check_makes() {
        commit edit
        sweep 0 "${options[@]}"
        check_equal "$*" "$(sed -n '/host-native/d; s/^make //p' events | sort -u | xargs)"
    }
    check_makes arm-none-elf sh-none-elf
    echo '# comment' >>src/bfd/cpu-arm.c
    check_makes arm-none-elf
    echo '# comment' >>src/bfd/sh.tbl
    check_makes sh-none-elf
    echo '# comment' >>src/bfd/arm.stamp
    check_makes arm-none-elf
    echo '# comment' >>src/bfd/unread.c
    check_makes
    check_has stdout 'Suites: 0 run, 2 reused'
    local file
    for file in libiberty/lib.c bfd/common.h 'bfd/two words.c' bfd/arm.tbl; do
        echo '# comment' >>"src/$file"
        check_makes arm-none-elf sh-none-elf
    done
    rm work/trees/sh-none-elf/gas/tool
    echo '# comment' >>src/bfd/unread.c
    check_makes sh-none-elf
    ln -sf unread.c src/bfd/sh.tbl
    check_makes sh-none-elf
    echo '# comment' >>src/bfd/unread.c
    check_makes sh-none-elf
    # An edit and its undoing, which another target saw, must not leave the building to "make check".
    echo '# comment' >>src/bfd/common.h
    commit away
    sweep 0 --suite gas --target arm-none-elf
    edit bfd/common.h '$d'
    echo 'pass more' >>src/gas/testsuite/gas.all/all.exp
    check_makes arm-none-elf sh-none-elf
    check_has events '^build gas sh-none-elf'
    options+=(--fresh)
    check_makes arm-none-elf sh-none-elf
}

test_an_edit_during_a_sweep_is_not_credited() {
    stand_in
    echo 'unused=1' >>src/bfd/cpu-sh.c
    echo "echo size=32 >$PWD/src/bfd/common.h; echo 'size=64' >$PWD/src/bfd/cpu-sh.c" >hooks/check
    sweep 0 --suite gas --target sh-none-elf
    check_has work/source/bfd/cpu-sh.c unused=1
    rm hooks/check
    sweep 1 --suite gas --target sh-none-elf
    check_has stdout 'size 64'
}

test_a_killed_sweep_goes_on_and_distrusts_half_a_tree() {
    stand_in
    # The tool is half written, and newer than its sources.
    cat >hooks/build <<END
test \$1 = sh-none-elf || exit 0
kill -9 \$(cat $PWD/pid)
exit 1
END
    check_status 137 sh -c 'echo $$ >pid; exec dotd sweep --work work --targets list -j 1 --suite gas src'
    rm hooks/build
    sweep 0 --suite gas
    check_events test 'gas sh-none-elf'
    check_events configure sh-none-elf
    check_lacks stdout '^FAIL'
}

test_a_full_disk_is_never_a_result() {
    stand_in
    echo 'echo "cat: write error: No space left on device"' >hooks/build
    sweep 2 --suite gas --target sh-none-elf
    check_has stdout 'the disk is full'
    mv hooks/build hooks/check
    sweep 2 --suite gas --target sh-none-elf
    check_events configure sh-none-elf
    rm hooks/check
    sweep 0 --suite gas --target sh-none-elf
    check_has stdout 'Suites: 1 run'
}

test_a_killed_compiler_is_no_regression() {
    stand_in
    sweep 0 --suite gas --target sh-none-elf
    echo 'unused=1' >>src/bfd/common.h
    echo 'echo "gcc: fatal error: Killed signal terminated program cc1"; exit 1' >hooks/build
    sweep 2 --suite gas --target sh-none-elf
    rm hooks/build
    sweep 0 --suite gas --target sh-none-elf
}

test_two_sweeps_take_turns() {
    stand_in
    echo ": >$PWD/started; until test -f $PWD/go; do sleep 0.05; done" >hooks/check
    local options=(sweep --work work --target sh-none-elf --suite gas src) first second
    dotd "${options[@]}" >first.out 2>&1 &
    first=$!
    wait_for test -f started
    dotd "${options[@]}" >second.out 2>&1 &
    second=$!
    wait_for grep -q 'Waiting for another sweep' second.out
    : >go
    check wait "$first"
    check wait "$second"
    check_has second.out 'Suites: 0 run, 1 reused'
}

test_one_job_means_one() {
    stand_in
    echo "mkdir $PWD/busy && sleep 0.02 && rmdir $PWD/busy" | tee hooks/build >hooks/check
    sweep 0 --suite gas -j 1
}

test_clean_frees_the_default_folder() {
    stand_in
    mv src 'my src'
    cd 'my src/gas'
    check_status 0 dotd sweep --target native --suite gas
    check test -f "$XDG_CACHE_HOME"/dotd/sweep/my_src-*/trees/native/gas/tool
    check_status 0 dotd sweep --clean
    check_has stdout '^Freed [1-9]'
    check_equal dotd-sweep.lock "$(ls "$XDG_CACHE_HOME"/dotd/sweep/*)"
}

run_tests
