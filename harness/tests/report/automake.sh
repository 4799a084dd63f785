#!/usr/bin/env bash
# Another project's "make check", with the lines from the docs and an installed dotd.
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

test_a_project_runs_d_files_with_the_installed_dotd() {
    check_status 0 make -C "$DOTD_BUILD" install "prefix=$PWD/prefix"
    # The program was compiled for another prefix, and looks for its data here first.
    ln -s ../share/dotd prefix/bin/dotd-data
    export PATH=$PWD/prefix/bin:${PATH#"$DOTD_BUILD":}

    symbol_test project/plt one
    symbol_test project/gc wrong
    symbol_test project/sub/skipped one '#target: vax-*-*'
    symbol_test project/sub/ruled-out one '#skip: arm*-*-*'
    symbol_test project/sub/known wrong
    printf '%s\n' 'AC_INIT([demo], [1])' 'AM_INIT_AUTOMAKE([foreign -Wall -Werror])' \
        'AC_CONFIG_FILES([Makefile])' AC_OUTPUT >project/configure.ac
    # shellcheck disable=SC2016
    sed -n '/^```make$/,/^```$/{/```/!p}' "$DOTD_SOURCE/docs/ci-and-reports.md" >project/Makefile.am
    printf '%s\n' 'TESTS += sub/skipped.d sub/ruled-out.d sub/known.d' 'XFAIL_TESTS = sub/known.d' \
        >>project/Makefile.am
    check_status 0 autoreconf -i project
    mkdir build
    cd build
    check_status 0 ../project/configure

    check_status 2 make -j4 check
    check_equal 'FAIL: gc.d PASS: plt.d SKIP: sub/ruled-out.d SKIP: sub/skipped.d XFAIL: sub/known.d' \
        "$(grep -E '^[A-Z]+: .*\.d$' stdout | sort | xargs)"
    check_has stdout '^# TOTAL: +5$'
    check_has gc.trs '^:test-result: FAIL$'
    check_has plt.log '^PASS: project/plt$'
    check_has test-suite.log 'gc\.d:[0-9]+'
    check_lacks test-suite.log 'project/plt'

    check_status 2 make recheck
    check_has stdout '^# TOTAL: +1$'
    check_status 0 make recheck D_LOG_FLAGS=--update
    check_has stdout '^PASS: gc\.d$'
    check_status 0 make check

    check_status 2 make check TESTS=plt.d 'D_LOG_FLAGS=--as /absent/as'
    check_has stdout '^ERROR: plt\.d'
    check_has plt.log '/absent/as'
}

# drive DRIVER_OPTION... -- RUN_ARGUMENT...
drive() {
    check_status 0 dotd test-driver --test-name a.d --log-file a.log --trs-file a.trs "$@"
}

test_each_target_is_a_result() {
    symbol_test a wrong '#xfail: aarch64*-*-*' '#name: first'
    drive -- --target arm-none-eabi --target aarch64-linux-gnu a.d
    check_has stdout '^FAIL: a\.d - first on arm-none-eabi$'
    check_has stdout '^XFAIL: a\.d - first on aarch64-linux-gnu$'
    check_equal 2 "$(grep -c '^:test-result:' a.trs)"
    check_has a.trs '^:global-test-result: FAIL$'
}

test_trouble_is_never_a_pass_or_a_skip() {
    symbol_test a one
    for arguments in 'absent.d' '--no-such-option a.d' '--sum own.sum a.d' '--html /dev/full a.d'; do
        # shellcheck disable=SC2086
        drive --expect-failure no -- --target arm-none-eabi $arguments
        check_has a.trs '^:global-test-result: ERROR$'
        check_has a.trs '^:recheck: yes$'
        check_has a.log '^dotd: '
    done
    drive --enable-hard-errors no -- absent.d
    check_has a.trs '^:global-test-result: FAIL$'
    drive --expect-failure yes -- --target arm-none-eabi a.d
    check_has a.trs '^:global-test-result: XPASS$'
}

run_tests
