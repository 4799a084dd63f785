#!/usr/bin/env bash
# What users stored with release 1.0.0 still gives the same results. That release's own programs
# wrote the files in stored/, from a copy of project/ in /tmp/project.
# shellcheck source=../report/lib.sh
source "$(dirname "$0")/../report/lib.sh"

release=79e58d5
stored=$DOTD_SOURCE/harness/tests/release/stored

enter_project() {
    cp -r "$stored/../project/." .
    chmod -R u+w .
    toy=(dotd-runtest --tool toy --srcdir "$PWD/suite")
}

needs_runtest() {
    [[ -x $DOTD_BUILD/dotd-runtest ]] || skip "built without Tcl"
}

# restore_record TOOL FILE: makes FILE the record for --failed, as if it was written here.
restore_record() {
    local here name
    here=$(pwd -P)
    name=$(printf '%s\n%s' "$1" "$here" | sha1sum)
    mkdir -p "$XDG_STATE_HOME/dotd/failed"
    sed "s|/tmp/project|$here|" "$stored/$2" >"$XDG_STATE_HOME/dotd/failed/${name%% *}"
}

test_its_suite_and_target_files() {
    git -C "$DOTD_SOURCE" cat-file -e "$release" 2>/dev/null || skip "this checkout lacks the release"
    git -C "$DOTD_SOURCE" archive "$release" expected testsuite targets | tar -x
    check_status 0 dotd list --all-targets
    check_equal 1656 "$(wc -l <stdout)"
    check_status 0 dotd run --target arm-none-eabi --target powerpc-ibm-aix7.2 --sum out.sum
    check diff "$stored/suite.results" <(grep -E '^(# of|[A-Z]+: )' out.sum | grep -v '^PASS')
}

test_a_users_tests_target_file_and_baseline() {
    enter_project
    check_status 0 dotd run --target board --baseline "$stored/run.sum" --sum out.sum
    check_has stdout 'no changes'
    check_equal "$(results "$stored/run.sum")" "$(results out.sum)"
    echo 'bad syntax' >>testsuite/mine/sum.s
    check_status 1 dotd run --target board --baseline "$stored/run.sum"
}

test_the_record_of_dotd_run() {
    enter_project
    restore_record dotd run.failed
    check_status 1 dotd run --target board --failed --sum out.sum
    check_equal $'PASS: each as line\nFAIL: each as line' "$(results out.sum)"
}

test_the_baselines_of_dotd_runtest() {
    needs_runtest
    enter_project
    check_status 0 "${toy[@]}" --baseline "$stored/runtest.sum"
    check_has stdout 'no changes'
    # The release's "dotd report" left out the ERROR line, which is therefore no regression.
    check_status 0 "${toy[@]}" --baseline "$stored/report.sum"
    check_has stdout 'saved without ERROR lines'
    check_status 0 dotd compare "$stored/report.sum" toy.sum
    check_status 1 dotd report "$stored/report.sum" --sum again.sum
    check_status 0 dotd compare again.sum toy.sum
    sed -i 's/"good row" yes/"good row" no/' suite/toy.a/first.exp
    check_status 1 "${toy[@]}" --baseline "$stored/report.sum"
}

test_the_record_of_dotd_runtest() {
    needs_runtest
    enter_project
    restore_record toy runtest.failed
    check_status 1 "${toy[@]}" --failed
    check_equal $'FAIL: bad call\nFAIL: bad row' "$(results toy.sum)"
}

run_tests
