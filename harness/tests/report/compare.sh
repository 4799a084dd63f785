#!/usr/bin/env bash
# dotd compare, on what stock DejaGnu writes.
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

test_each_kind_of_change_is_grouped() {
    dejagnu old 'pass same; fail still; pass broken; pass stuck; pass gone; pass dropped
        fail mended; unsupported woken; unsupported enabled; fail removed; xfail exposed'
    dejagnu new 'pass same; fail still; fail broken; unresolved stuck; unsupported dropped
        pass mended; fail woken; pass enabled; fail exposed; fail added-bad; pass added'
    check_status 1 dotd compare old/demo.sum new/demo.sum
    sed -i 's|demo.all/main.exp: ||' stdout
    check_equal $'PASS -> FAIL: broken\nPASS -> UNRESOLVED: stuck' "$(section Regressions)"
    check_equal $'UNSUPPORTED -> FAIL: woken\nXFAIL -> FAIL: exposed\nabsent -> FAIL: added-bad' \
        "$(section 'New failures')"
    check_equal $'PASS -> absent: gone\nPASS -> UNSUPPORTED: dropped' "$(section 'Lost passes')"
    check_equal 'FAIL -> PASS: mended' "$(section Fixes)"
    check_equal $'UNSUPPORTED -> PASS: enabled\nabsent -> PASS: added' "$(section 'New tests')"
    check_equal 'FAIL -> absent: removed' "$(section 'Other changes')"
    check_lacks stdout 'same|still'
    check_equal '' "$(cat stderr)"
}

test_exit_status_of_each_transition() {
    local old new row statuses outcomes=(PASS XPASS FAIL UNRESOLVED XFAIL UNSUPPORTED absent)
    for old in "${outcomes[@]}"; do
        sum_file t 'PASS: other' "$old: test" >"$old.sum"
    done
    for row in PASS:0011111 XPASS:0011011 FAIL:0000000 UNRESOLVED:0000000 XFAIL:0011000 \
        UNSUPPORTED:0111000 absent:0111000; do
        old=${row%:*} statuses=
        for new in "${outcomes[@]}"; do
            dotd compare "$old.sum" "$new.sum" >/dev/null && statuses+=0 || statuses+=$?
        done
        check_equal "$row" "$old:$statuses"
    done
}

test_a_namesake_hides_nothing() {
    sum_file t 'PASS: twin' 'PASS: twin' >both.sum
    sum_file t 'FAIL: twin' 'PASS: twin' >first-fails.sum
    sum_file t 'PASS: twin' 'FAIL: twin' >second-fails.sum
    sum_file t 'PASS: twin' >one.sum
    sum_file t 'PASS: twin' 'FAIL: twin' 'PASS: twin' >three.sum
    check_status 1 dotd compare both.sum first-fails.sum
    check_has stdout '^Worse than before: 1 regression\.$'
    check_status 1 dotd compare first-fails.sum second-fails.sum
    check_has stdout ': 1 regression, 1 fix\.$'
    check_status 1 dotd compare both.sum one.sum
    check_has stdout ': 1 lost pass\.$'
    check_status 0 dotd compare first-fails.sum three.sum
    check_has stdout ': 1 new test\.$'
}

test_one_name_in_two_files_is_two_tests() {
    sum_file t 'PASS: a' 'Running /src/testsuite/ld-y/y.exp ...' 'FAIL: a' >old.sum
    sum_file t 'Running /src/testsuite/ld-y/y.exp ...' 'FAIL: a' \
        'Running /src/testsuite/ld-x/x.exp ...' 'PASS: a' >new.sum
    check_status 0 dotd compare old.sum new.sum
    check_has stdout 'no changes'
}

test_source_paths_and_bug_numbers_do_not_count() {
    # shellcheck disable=SC2016
    local script='pass "read $srcdir/$subdir/a.s"; setup_kfail *-*-* ld/1; fail known; error stop'
    dejagnu one "$script"
    dejagnu elsewhere/two "${script/ld\/1/ld/2}"
    check_has one/demo.sum '^UNRESOLVED: .*/one/src/'
    check_has elsewhere/two/demo.sum 'PRMS: ld/2'
    check_status 0 dotd compare one/demo.sum elsewhere/two/demo.sum
    check_has stdout 'no changes'
}

test_boards_are_kept_apart() {
    # shellcheck disable=SC2016
    local script='if {$current_target_name eq "unix/-mBAD"} {fail a} else {pass a}'
    dejagnu old "${script/BAD/32}" '--target_board=unix{-m32,-m64}'
    dejagnu new "${script/BAD/64}" '--target_board=unix{-m64,-m32}'
    check_status 1 dotd compare old/demo.sum new/demo.sum
    check_has <(grep -A1 'PASS -> FAIL' stdout) 'on .*\(unix/-m64\)$'
    check_has <(grep -A1 'FAIL -> PASS' stdout) 'on .*\(unix/-m32\)$'
    check_equal '' "$(cat stderr)"

    sed '/Summary for unix\/-m64/,$!b; /Running target/,$d' new/demo.sum >cut.sum
    check_status 2 dotd compare old/demo.sum cut.sum
    check_has stderr 'cut.sum: .*without its summary'
}

test_files_as_people_save_them() {
    sum_file arm 'PASS: a' 'FAIL: b' >arm.sum
    sum_file ppc 'FAIL: a' 'PASS: b' >ppc.sum
    mkdir old
    cp arm.sum ppc.sum old
    for file in ppc.sum arm.sum; do
        printf '\xef\xbb\xbf'
        sed 's/$/\r/' "$file"
    done | head -c -2 >'both runs.sum'
    check_status 0 dotd compare old 'both runs.sum'
    check_equal 'Nothing is worse than before: no changes.' "$(cat stdout stderr)"
    check_status 0 dotd compare arm.sum <(cat arm.sum)

    iconv -t UTF-16 arm.sum >wide.sum
    check_status 2 dotd compare arm.sum wide.sum
    check_has stderr 'wide.sum:1: .*UTF-16'
}

test_one_failure_on_seventy_targets_is_one_entry() {
    for i in {1..70}; do
        mkdir -p "old/$i/ld" "new/$i/ld"
        sum_file "cpu$i-elf" 'PASS: a' 'PASS: b' >"old/$i/ld/ld.sum"
        sum_file "cpu$i-elf" 'PASS: a' 'FAIL: b' >"new/$i/ld/ld.sum"
    done
    ln -s .. new/1/circle
    echo 'd41d8cd98f00b204e9800998ecf8427e  README' >new/md5.sum
    check_status 1 dotd compare old new
    check_equal 'PASS -> FAIL: ld-x/x.exp: b' "$(section Regressions)"
    check_has stdout 'on 70 targets: cpu1-elf, .* and 62 more$'
    check_status 1 dotd compare --verbose old new
    check_has stdout 'cpu70-elf'
}

test_a_target_that_vanished_is_lost_passes() {
    mkdir old new
    sum_file arm 'PASS: a' | tee old/arm.sum >new/arm.sum
    sum_file ppc 'PASS: a' >old/ppc.sum
    check_status 1 dotd compare old new
    check_has stdout 'ld tests on ppc are not in the new run'
    check_has stdout '^      on ppc$'
    check_status 0 dotd compare new old
}

test_builds_of_one_triplet_are_told_apart() {
    mkdir old new
    sum_file arm 'PASS: a' | tee old/gcc.sum old/clang.sum >new/gcc.sum
    sum_file arm 'FAIL: a' >new/clang.sum
    check_status 1 dotd compare old new
    check_has stdout 'on arm in new/clang.sum$'
}

test_two_single_targets_are_compared_whatever_their_names() {
    sum_file arm-eabi 'PASS: a' 'FAIL: b' >old.sum
    sum_file arm-none-eabi 'PASS: a' 'FAIL: b' >new.sum
    check_status 0 dotd compare old.sum new.sum
    check_has stdout 'different targets: arm-eabi before, arm-none-eabi now'
}

test_incomplete_input_is_an_error() {
    sum_file t 'PASS: a' >good.sum
    : >empty.sum
    sed '/Summary/,$d' good.sum >cut.sum
    cat cut.sum good.sum >cut-first.sum
    cat good.sum cut.sum >cut-last.sum
    { cat good.sum && head -n 1 good.sum; } >just-begun.sum
    echo hello >other.sum
    mkdir no-sums one-bad
    cp good.sum empty.sum one-bad
    for bad in empty.sum cut.sum cut-first.sum cut-last.sum just-begun.sum other.sum absent.sum \
        no-sums one-bad; do
        check_status 2 dotd compare good.sum "$bad"
        check_has stderr "$bad"
        check_status 2 dotd compare "$bad" good.sum
        check_equal '' "$(cat stdout)"
    done
    sum_file t >nothing.sum
    check_status 2 dotd compare nothing.sum nothing.sum
    check_status 1 dotd compare good.sum nothing.sum
    check_status 2 dotd compare good.sum
}

test_wrong_counts_get_a_warning() {
    sum_file t 'PASS: a' 'FAIL: b' | grep -v '^FAIL' >edited.sum
    check_status 0 dotd compare edited.sum edited.sum
    check_has stderr 'edited.sum: the summary counts 1 unexpected failures, but the run lists 0'
}

test_an_interrupted_run_shows_as_lost_passes() {
    dejagnu old 'pass a; pass b'
    dejagnu new 'pass a; exec kill -TERM [pid]; sleep 10; pass b'
    check_has new/demo.sum 'demo Summary'
    check_status 1 dotd compare old/demo.sum new/demo.sum
    check_equal 'PASS -> absent: demo.all/main.exp: b' "$(section 'Lost passes')"
}

test_names_stay_text_on_the_terminal() {
    sum_file t 'PASS: a' >old.sum
    sum_file $'t\e[2J' 'PASS: a' "${awkward_names[@]/#/FAIL: }" >new.sum
    check_status 1 dotd compare old.sum new.sum
    check_has stdout 'colour \\x1b\[31m bell \\x07$'
    check_has stdout 'latin \\xe9 and UTF-8 é and C1 \\xc2\\x9b and \\xef\\xbf\\xbf$'
    check_lacks stdout $'\e'
}

test_a_full_or_closed_output_is_trouble() {
    sum_file t 'PASS: a' >a.sum
    check_status 2 sh -c 'dotd compare a.sum a.sum >/dev/full'
    check_has stderr 'cannot write to standard output'
    check_status 2 sh -c 'dotd compare a.sum a.sum >&-'
}

# Upstream's own linker tests, with the host's ld and then with one that gives a symbol a wrong value.
test_a_broken_linker_under_upstreams_suite() {
    local source run
    source=$(binutils_source)
    mkdir good bad
    ln -s "$(command -v ld)" good/ld-new
    # shellcheck disable=SC2016
    printf '#!/bin/bash\nexec ld "$@" --defsym=value1=7\n' >bad/ld-new
    chmod +x bad/ld-new
    for run in good bad; do
        printf 'set %s\n' 'experimental false' 'development false' >"$run/site.exp"
        (cd "$run" && runtest --tool ld --srcdir "$source/ld/testsuite" defined.exp >console 2>&1) ||
            true
    done
    check_has good/ld.sum '^PASS: '
    check_status 1 dotd compare good bad
    check_has stdout '^  PASS -> FAIL: ld-scripts/defined.exp: '
    check_equal "$(grep -c '^FAIL' bad/ld.sum)" "$(section Regressions | wc -l)"
    check_status 0 dotd compare bad good
    check_has stdout '^Fixes'
}

run_tests
