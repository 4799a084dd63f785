#!/usr/bin/env bash
# Reports, baselines, --failed and shards, on what dotd-runtest gives.
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

if [[ ! -x $DOTD_BUILD/dotd-runtest ]]; then
    echo "1..0 # SKIP built without Tcl"
    exit 0
fi

# Stock DejaGnu runs a suite of three files in ./stock. ./ours gets a copy of the suite.
make_suite() {
    mkdir -p stock/src/testsuite/demo.all ours
    echo 'pass second-a; pass second-b' >stock/src/testsuite/demo.all/second.exp
    echo 'pass third; unsupported skipped' >stock/src/testsuite/demo.all/third.exp
    dejagnu stock 'pass good; verbose -log "the evidence"; fail known'
    cp -r stock/src ours
    cd ours || return
    run=(dotd-runtest --tool demo --srcdir "$PWD/src/testsuite")
}

test_stock_results_serve_as_the_baseline() {
    make_suite
    check_status 1 "${run[@]}"
    check_status 0 dotd compare ../stock/demo.sum demo.sum
    check_equal 'Nothing is worse than before: no changes.' "$(cat stdout stderr)"
    check_status 0 "${run[@]}" --baseline ../stock
    check_status 0 "${run[@]}" --baseline ../stock main.exp

    echo 'pass second-a' >src/testsuite/demo.all/second.exp
    check_status 1 "${run[@]}" --baseline ../stock
    check_equal 'PASS -> absent: demo.all/second.exp: second-b' "$(section 'Lost passes')"
    check_status 1 "${run[@]}" --baseline ../stock second.exp
    check_status 0 "${run[@]}" --baseline ../stock third.exp
}

test_a_run_does_not_overwrite_its_baseline() {
    make_suite
    cp ../stock/demo.sum .
    check_status 2 "${run[@]}" --baseline demo.sum
    check cmp ../stock/demo.sum demo.sum
}

test_junit_and_html_have_the_evidence() {
    make_suite
    check_status 1 "${run[@]}" --junit out.xml --html out.html
    check_status 0 junit_cases out.xml
    check_equal 6 "$(wc -l <stdout)"
    check_has stdout '\|known\|Failure FAIL.*the evidence'
    check_has out.html 'the evidence'
    check_status 1 dotd report demo.sum --junit again.xml
    check_has again.xml 'the evidence'
}

test_failed_reruns_only_the_failures() {
    make_suite
    check_status 1 "${run[@]}"
    check_status 1 "${run[@]}" --failed
    check_has demo.sum '^FAIL: known$'
    check_lacks demo.sum '^PASS: (second|third)'
}

test_merged_shards_equal_stock_dejagnus_run() {
    make_suite
    mkdir parts
    for i in {1..4}; do
        "${run[@]}" --shard "$i/4" >out 2>&1 || check_equal 1 $?
        mv demo.sum "parts/$i.sum"
    done
    check_status 1 dotd report parts --sum merged.sum
    check_status 0 dotd compare ../stock/demo.sum merged.sum
    check_has stdout 'no changes'
    rm parts/2.sum
    check_status 2 dotd report parts
    check_has stderr 'shard 2/4 .* is missing'
}

run_tests
