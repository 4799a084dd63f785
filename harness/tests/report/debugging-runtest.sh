#!/usr/bin/env bash
# From a failure in dotd-runtest to its cause, and its verdict in CI.
# shellcheck disable=SC2016 # the "$" is for Tcl and the scripts
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"
# shellcheck source=../runtest/lib.sh
source "$(dirname "$0")/../runtest/lib.sh"

if [[ ! -x $DOTD_BUILD/dotd-runtest ]]; then
    echo "1..0 # SKIP built without Tcl"
    exit 0
fi

# set_linker [SHELL-LINE]: the tree's linker runs the line first.
set_linker() {
    rm -f tree/ld/ld-new
    printf '#!/bin/sh\n%s\nexec %s "$@"\n' "${1:-}" "$(binutils_tree arm-none-eabi)/ld/ld-new" >tree/ld/ld-new
    chmod +x tree/ld/ld-new
}

# A library, a program that uses it, and a last test that overwrites both.
make_tree() {
    arm_tree ld
    local suite=src/ld/testsuite/ld-mine
    mkdir $suite
    printf '.globl f\nf: bx lr\n' >$suite/lib.s
    printf '.globl _start\n_start: bl f\n' >$suite/main.s
    printf '#...\n0+8000 T _start\n#pass\n' >$suite/main.nd
    printf '#source: main.s\n#ld: --defsym f=0\n#error: .*overflow\n' >$suite/error.d
    cat >$suite/mine.exp <<'END'
run_ld_link_tests {
    {"library" "" "" "" {lib.s} {} "libf.a"}
    {"unrelated" "-r" "" "" {main.s} {} "other.o"}
    {"program" "-Ttext=0x8000" "-Ltmpdir -lf" "" {main.s} {{nm -n main.nd}} "main"}
}
exec sh -c "for file in tmpdir/*.\[oa\] tmpdir/main; do echo gone >\$file; done"
END
    set_linker 'set -- "$@" -Ttext=0x9000'
}

kept_folder() {
    sed -n 's/^  Its files are kept in //p' stdout | head -n 1
}

test_a_failure_keeps_its_inputs_and_steps() {
    make_tree
    check_status 1 ld_suite dotd-runtest
    check_has stdout '^/.*/ld-mine/main\.nd:2: FAIL: program$'
    check_has stdout '^To run them again: cd .*/tree/ld && dotd-runtest --failed --tool ld$'
    local kept
    kept=$(kept_folder)
    check_equal '!<arch>' "$(head -n 1 "$kept/tmpdir/libf.a")"
    check_has "$kept/dump.out" '^00009000 T _start'
    check_has stdout '^    .*as-new .*lib\.s'
    check_has stdout '^    .*ar .*libf\.a'
    check_has stdout '^    dotd match .*main\.nd '
    check_lacks stdout 'other\.o'
    rm "$kept"/tmpdir/*.[oa]
    check_status 1 env -C / "$kept/steps.sh"
    check_has stdout '^\+ 00009000 T _start'
    set_linker
    check_status 0 env -C / "$kept/steps.sh"
    check_equal gone "$(cat tree/ld/tmpdir/main)"
}

test_the_script_serves_git_bisect() {
    make_tree
    check_status 1 ld_suite dotd-runtest
    local script i
    script=$(sed -n 's/^  To test it again: //p' stdout)
    cp tree/ld/ld.sum before.sum
    rm -r tree/ld/tmpdir
    git init -q .
    git config user.name test
    git config user.email test@localhost
    for i in 1 2 3 4; do
        if ((i < 3)); then set_linker "# $i"; else set_linker "set -- \"\$@\" -Ttext=0x${i}000"; fi
        git add tree/ld/ld-new
        git commit -qm "change $i"
    done
    git bisect start HEAD HEAD~3
    check_status 0 git bisect run "$script"
    check_equal 'change 3' "$(git log -1 --format=%s refs/bisect/bad)"
    check cmp before.sum tree/ld/ld.sum
    sed -i '/"program"/d' src/ld/testsuite/ld-mine/mine.exp
    check_status 125 "$script"
}

test_the_script_follows_the_suites_own_verdict() {
    toy_suite
    toy_file a <<<'check other {echo no} yes; check mine {cat ../answer} yes'
    echo no >answer
    check_status 1 toy dotd-runtest
    local script
    script=$(sed -n 's/^  To test it again: //p' stdout | tail -n 1)
    check_has stdout '/a\.exp:1: FAIL: mine: no$'
    check_status 1 "$script"
    echo maybe >answer
    check_status 1 "$script"
    echo yes >answer
    check_status 0 "$script"

    toy_file a <<<'pass first; error stop'
    check_status 1 toy dotd-runtest
    script=$(sed -n 's/^  To test it again: //p' stdout)
    check_status 1 "$script"
    toy_file a <<<'pass first'
    check_status 0 "$script"
}

test_what_is_kept_has_a_limit() {
    toy_suite
    toy_file a <<<'check fine {echo yes} yes'
    check_status 0 toy dotd-runtest
    toy_file a <<<'check big {truncate -s 33M tmpdir/big; echo small >tmpdir/small} yes'
    check_status 1 toy dotd-runtest --no-keep
    check_equal '' "$(ls -A "$TMPDIR")"
    toy_file a <<<'shell {truncate -s 33M tmpdir/big}; shell {cp /bin/sh tmpdir/small}; check big {cmp tmpdir/small tmpdir/big} yes'
    check_status 1 toy dotd-runtest
    check_equal small "$(ls "$(kept_folder)/tmpdir")"
    check_has "$(kept_folder)/steps.sh" '^# Not kept, for its size: tmpdir/big$'
}

test_gdb_gets_the_linker_with_its_inputs() {
    make_tree
    echo 'run_dump_test error' >src/ld/testsuite/ld-mine/other.exp
    ln -sf "$(binutils_tree arm-none-eabi)/ld/ld-new" tree/ld
    check_status 0 ld_suite dotd-runtest --gdb --filter program <<<$'break main\nrun\nshow args\ncontinue'
    check_has stdout 'Breakpoint 1, .*main'
    check_has stdout 'Argument list .*-o tmpdir/main .*-lf'
    check_has stdout 'exited normally'
    check_equal gone "$(cat tree/ld/tmpdir/main)"
    check_status 1 ld_suite dotd-runtest --gdb <<<'show args'
    check_has stdout '^/.*/error\.d:1: FAIL: ld-mine/error$'
    check_has stdout 'Argument list .*--defsym f=0'
}

# An "ld" suite whose one test links through the compiler, with a linker from a shared build.
make_compiler_suite() {
    libtool_tool . ld
    mkdir -p src/{lib,config,ld.a} tmpdir/ld
    ln -s ../../ld-new tmpdir/ld/ld
    echo 'int main(void) { return 0; }' >main.c
    echo 'set LD [pwd]/ld-new' >src/lib/ld.exp
    echo 'exec $LD -v; exec nm --version
        if {[lindex [remote_exec host "gcc -Btmpdir/ld/ main.c -o tmpdir/main"] 0]} {fail link} else {pass link}' \
        >src/ld.a/a.exp
}

test_gdb_and_wrap_reach_a_shared_linker_under_the_compiler() {
    make_compiler_suite
    check_status 0 dotd-runtest --tool ld --srcdir src --wrap "$(logging_wrapper)"
    check_has wrapped '^/.*/\.libs/ld-new -v$'
    check_has wrapped '^/.*/\.libs/ld-new .*-o tmpdir/main '
    check_equal 2 "$(wc -l <wrapped)"
    check_status 0 dotd-runtest --tool ld --srcdir src --gdb <<<$'break behind\nrun\nshow args'
    check_has stdout 'Breakpoint 1, .*behind'
    check_has stdout 'Argument list .*-o tmpdir/main '
}

test_a_wrappers_complaint_fails_the_test() {
    make_tree
    set_linker
    check_status 0 ld_suite dotd-runtest --wrap "$(logging_wrapper)"
    check_equal 2 "$(grep -c 'ld-new .*-o tmpdir' wrapped)"
    check_lacks wrapped 'as-new|nm-new'
    echo 'echo invalid read >&2; exec "$@"' >tree/ld/noisy
    check_status 1 ld_suite dotd-runtest --wrap "sh $PWD/tree/ld/noisy"
    check_has stdout '^FAIL: program'
    check_has stdout 'invalid read'
    check_lacks stdout 'wrap-0'
    check_status 2 ld_suite dotd-runtest --wrap no-such-wrapper
    echo 'pass idle' >src/ld/testsuite/ld-mine/mine.exp
    check_status 2 ld_suite dotd-runtest --wrap env
}

test_repeat_names_the_tests_that_vary() {
    toy_suite
    toy_file a <<<'check_rows {{steady {echo 1} 1} {moody {echo >>../count; wc -l <../count} {[13]}}}'
    check_status 1 toy dotd-runtest --repeat 3
    check_has stdout '^In 3 rounds, 1 of 2 tests varied:$'
    check_has stdout '^  2 PASS, 1 FAIL: moody$'
    check_equal 1 "$(grep -c 'Summary ===' stdout)"
    rm count
    echo 'flaky | FAIL: moody' >known
    check_status 0 toy dotd-runtest --repeat 3 --known-failures ../known
    toy_file a <<<'pass always; if {![file exists seen]} {pass once; exec touch seen}'
    check_status 1 toy dotd-runtest --repeat 2
    check_has stdout '^  1 PASS, 1 absent: once$'
}

test_errors_and_known_failures_decide_the_status() {
    toy_suite
    toy_file a <<<'pass a; fail b; perror old 0; error stop'
    check_status 1 toy dotd-runtest --write-known-failures ../known
    cp run/toy.sum before.sum
    check_status 0 toy dotd-runtest --baseline ../before.sum
    check_has stdout 'no changes'
    check_status 0 toy dotd-runtest --known-failures ../known
    toy_file a <<<'pass a; fail b; perror old 0; perror new 0; error stop'
    check_status 1 toy dotd-runtest --baseline ../before.sum
    check_equal 'absent -> ERROR: toy.a/a.exp: new' "$(section Regressions)"
    check_status 1 toy dotd-runtest --known-failures ../known
    check_equal 'ERROR: new' "$(section 'Not among the known failures')"
}

test_a_filtered_sum_file_is_partial() {
    toy_suite
    toy_file a <<<'check a {echo} *; check b {echo} *'
    check_status 0 toy dotd-runtest
    cp run/toy.sum all.sum
    check_status 0 toy dotd-runtest --filter a
    check_status 0 dotd compare all.sum run/toy.sum
    check_has stdout 'new run is partial'
}

test_a_verdict_needs_every_result() {
    toy_suite
    toy_file a <<<'pass a'
    check_status 0 toy dotd-runtest
    cp run/toy.sum before.sum
    toy_file a <<<'rename clone_output old; proc clone_output {line} {old $line}; pass a'
    check_status 0 toy dotd-runtest --baseline ../before.sum
    check_has stdout 'no changes'
    toy_file a <<<'pass a; incr_count FAIL; puts $sum_file "FAIL: unseen"'
    check_status 2 toy dotd-runtest --baseline ../before.sum
    check_has stderr 'counted other results'
    toy_file a <<<'exit 0'
    check_status 2 toy dotd-runtest --baseline ../before.sum
}

test_under_make_the_rerun_goes_through_make() {
    toy_suite
    toy_file a <<<'check a {echo} *; check b {echo} no'
    mkdir -p top/toy
    printf 'check-toy:\n\t$(MAKE) -C toy check\n' >top/Makefile
    printf 'check:\n\t$(RUNTEST) --tool toy --srcdir ../../src/testsuite $(RUNTESTFLAGS)\n' >top/toy/Makefile
    check_status 2 make -C top check-toy RUNTEST=dotd-runtest RUNTESTFLAGS='a.exp --junit x.xml'
    check_has stdout "again: make -C .*/top check-toy RUNTEST=dotd-runtest RUNTESTFLAGS='--failed a.exp'\$"
}

run_tests
