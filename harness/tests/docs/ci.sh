#!/usr/bin/env bash
# Runs the commands of the page on CI and reports, as they stand there.
# shellcheck source=../report/lib.sh
source "$(dirname "$0")/../report/lib.sh"

# block LANGUAGE TEXT: prints the page's block of that language that holds TEXT.
block() {
    awk -v language="$1" -v text="$2" '
        /^```/ { if (open == "```" language && index(lines, text)) printf "%s", lines
                 open = open ? "" : $0; lines = ""; next }
        { lines = lines $0 "\n" }' "$DOTD_SOURCE/docs/ci-and-reports.md"
}

# Eight tests that pass, and one that is known to fail.
write_suite() {
    local name
    for name in a b c d e f g h; do
        symbol_test "$1/expected/$name" one '#target: arm-none-eabi'
    done
    symbol_test "$1/expected/known" wrong '#target: arm-none-eabi'
}

break_a_test() {
    sed -i s/one/two/ "$1/expected/a.s"
}

test_comparing_runs() {
    mkdir before after
    printf '%s\n' '		=== ld tests ===' 'Running /src/ld/testsuite/ld-arm/arm-elf.exp ...' \
        'PASS: IFUNC test '{1,2,3} '		=== ld Summary ===' '# of expected passes 3' >before/ld.sum
    sed '/test [12]/s/PASS/FAIL/; s/passes 3/passes 1\n# of unexpected failures 2/' before/ld.sum \
        >after/ld.sum
    block console 'dotd compare' >shown
    check_status 1 bash -c "$(sed -n 's/^\$ //p' shown)"
    check diff <(sed 1d shown) stdout
}

test_baselines() {
    write_suite .
    local lines
    mapfile -t lines < <(block sh known.sum)
    check_status 1 bash -c "${lines[0]}"
    check_status 0 bash -c "${lines[1]}"
    break_a_test .
    check_status 1 bash -c "${lines[1]}"
    check_has stdout 'PASS -> FAIL'
}

test_reports_from_existing_files() {
    write_suite .
    mkdir build-arm build-aarch64
    check_status 1 dotd run --target arm-none-eabi --sum build-arm/ld.sum
    sed s/arm-none-eabi/aarch64-linux-gnu/ build-arm/ld.sum >build-aarch64/ld.sum
    check_status 1 bash -c "$(block sh build-arm)"
    check_has results.xml '<testsuites tests="18" failures="2"'
    check_has results.html aarch64-linux-gnu
}

test_shards_with_gnu_parallel() {
    write_suite one/tests
    write_suite two/tests
    # Each "machine" is a folder here. sshd sets HOME and SHELL, and parallel needs both.
    cat >ssh <<END
#!/bin/sh
cd "$PWD/\$1" && export HOME="\$PWD" SHELL="$BASH" && shift || exit 255
[ "\$1" != -- ] || shift
exec "\$SHELL" -c "\$*"
END
    chmod +x ssh
    HOME=$PWD PARALLEL_SSH=$PWD/ssh check_status 1 bash -c "$(block sh sshlogin)"
    check_equal '8 1' "$(grep -c '^PASS: ' all.sum) $(grep -c '^FAIL: ' all.sum)"
    check_has all.html 'known\.d'
    check ls one/tests/shard-?.sum two/tests/shard-?.sum
}

# script_of JOB: joins the lines of the job's one command, as YAML does.
script_of() {
    block yaml "$1:" | sed -n "/^$1:/,/artifacts:/{/^    /p}" | sed 's/^ *- //' | tr '\n' ' '
}

run_gitlab_shards() {
    local index
    for index in 1 2 3 4; do
        CI_NODE_INDEX=$index CI_NODE_TOTAL=4 check_status 0 bash -ec "$(script_of test)"
    done
}

test_shards_with_gitlab() {
    write_suite .
    check_status 1 dotd run --all-targets --sum known.sum
    run_gitlab_shards
    check_status 0 bash -ec "$(script_of verdict)"
    check ls results.html shard-{1,2,3,4}.xml
    break_a_test .
    run_gitlab_shards
    check_status 1 bash -ec "$(script_of verdict)"
}

run_tests
