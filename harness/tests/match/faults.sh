#!/bin/bash
# Hostile patterns, huge output and interrupted updates: no false match, hang or damaged file.
# shellcheck source=../lib.sh
source "$(dirname "$0")/../lib.sh"

# Runs dotd with a cap on time and memory. ASan reserves too much address space for ulimit.
capped() (
    ldd "$DOTD_BUILD/dotd" | grep -q asan || grep -q __asan_init "$DOTD_BUILD/dotd" ||
        ulimit -v 1000000
    exec timeout 60 dotd "$@"
)

repeat() {
    head -c "$2" /dev/zero | tr '\0' "$1"
}

test_endless_backtracking_still_gets_its_verdict() {
    { repeat a 200 && echo; } >out
    printf '(a|aa)*(a*)*[bc]\n' >e
    check_status 1 capped match e out
    printf '(a|aa)*(a*)*[bc]|.*a\n' >e
    check_status 0 capped match e out
    printf '.*a.*a.*a.*a.*a.*a.*a.*a.*[bc].*\n' >e
    check_status 1 capped match e out
}

test_a_limit_is_an_error_even_under_failif() {
    { repeat a 200 && echo; } >out
    printf '#failif\n(?=a)(a|aa)*(a*)*[bc]\n' >e
    check_status 2 capped match e out
    check_has stderr 'e:2: .*takes too long'
    check_status 2 capped match --update e out
}

test_huge_lines() {
    { repeat a 100000000 && printf '\nend\n'; } >out
    printf 'a.*a\nend\n' >e
    check_status 0 capped match e out
    printf '[ab]*[bc]*\nend\n' >e
    check_status 2 capped match e out
    check_has stderr 'e:1: .*limit of 16 MiB'
    echo end >e
    check_status 1 capped match e out
    check test "$(wc -c <stdout)" -lt 5000
    check_status 1 capped match --update e out
    check_has stdout 'limit of 30000 bytes'
    check_status 2 capped match out e
    check_has stderr 'out:1: .*limit of 30000 bytes'
}

test_long_lines_take_linear_time() {
    { repeat a 2000000 && echo; } >out
    printf '.*[ab]*c|[ab]+d\n' >e
    check_status 1 capped match e out
}

test_endless_short_lines() {
    seq 3000000 >out
    echo 1 >e
    check_status 1 capped match e out
    check_has stdout 'limit of 1000000'
    check_status 1 capped match --update e out
    check_equal 1 "$(cat e)"
}

test_deep_nesting() {
    { repeat '(' 5000 && repeat ')' 5000; } >e
    check_status 2 capped match e e
    check_has stderr 'nest more than 100'
}

test_nul_bytes_are_bytes() {
    printf 'a\0b\n' >out
    printf 'a\n' >e
    check_status 1 capped match e out
    check_status 0 capped match --update e out
    check_equal 'a\x00b' "$(cat e)"
    check_status 0 capped match out out
}

make_big_pair() {
    mkdir tree
    seq 40000 | sed 's/.*/[0-9]+: line &/' >old
    seq 40000 | sed 's/.*/1: line &/; 20000s/line/changed/' >out
    sed '20000s/line/changed/' old >new
}

test_sigkill_leaves_the_old_file_or_the_new() {
    local start elapsed round
    make_big_pair
    cp old tree/e
    start=${EPOCHREALTIME/./}
    dotd match --update tree/e out >/dev/null
    elapsed=$((${EPOCHREALTIME/./} - start))
    RANDOM=4
    for ((round = 0; round < 30; round++)); do
        cp old tree/e
        timeout -s KILL "$((elapsed * (50 + RANDOM % 60) / 100))e-6" \
            dotd match --update tree/e out >/dev/null || true
        cmp -s tree/e old || check cmp tree/e new
    done
    cp old tree/e
    check_status 0 dotd match --update tree/e out
    check_equal e "$(ls -A tree)"
}

test_two_updates_at_once() {
    local round first second
    make_big_pair
    sed '20000s/changed/other/' out >out2
    sed '20000s/changed/other/' new >new2
    for ((round = 0; round < 5; round++)); do
        cp old tree/e
        first=0 second=0
        dotd match --update tree/e out >log &
        dotd match --update tree/e out2 >>log || second=$?
        wait $! || first=$?
        # One that lost the race says so, and the other's file stands.
        case $first$second in
        01) check cmp tree/e new ;;
        10) check cmp tree/e new2 ;;
        *) cmp -s tree/e new || check cmp tree/e new2 ;;
        esac
        check test $((first + second)) -le 1
        check_equal e "$(ls -A tree)"
    done
}

test_read_only_tree() {
    local as_user=() target
    # Root ignores modes unless it gives up that power.
    ((EUID != 0)) || as_user=(setpriv --bounding-set=-dac_override --inh-caps=-dac_override)
    mkdir tree
    echo 'size 1' >tree/e
    echo 'size 2' >out
    for target in tree tree/e; do
        chmod a-w "$target"
        check_status 1 "${as_user[@]}" dotd match --update tree/e out
        check_has stdout 'cannot write it: Permission denied'
        check_equal 'size 1' "$(cat tree/e)"
        chmod u+w "$target"
    done
}

test_full_disk() {
    make_big_pair
    cp old tree/e
    check_status 1 bash -c 'trap "" XFSZ; ulimit -f 100; exec dotd match --update tree/e out'
    check_has stdout 'cannot write it: File too large'
    check cmp old tree/e
    check_equal e "$(ls -A tree)"
}

run_tests
