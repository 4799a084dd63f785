#!/usr/bin/env bash
# "dotd sweep --update" and "--bisect".
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

test_one_repair_holds_on_all_targets() {
    stand_in
    edit bfd/common.h s/16/32/
    sweep 1 --suite ld --target '*elf' --update --dry-run
    check git apply --check stdout
    check_has src/ld/testsuite/ld.all/size.d 'size 16'
    sweep 0 --suite ld --target '*elf' --update
    check_equal 'size 32' "$(cat src/ld/testsuite/ld.all/size.d)"
    check_has stdout 'Nothing is worse than before: no changes'
    check_equal 'bfd/common.h ld/testsuite/ld.all/size.d' "$(git -C src diff --name-only | xargs)"
}

test_a_target_that_passes_can_refuse_a_repair() {
    stand_in
    echo size=32 >>src/bfd/cpu-arm.c
    sweep 1 --suite ld --target '*elf' --update
    check_has stdout 'wanted by size on arm-none-elf'
    check_has stdout 'wanted by size on sh-none-elf'
    check_has src/ld/testsuite/ld.all/size.d 'size 16'
}

test_an_old_failure_is_not_blessed_and_has_no_say() {
    stand_in
    echo size=99 >>src/bfd/cpu-sh.c
    edit bfd/cpu-arm.c s/1000/666/
    commit 'old bugs'
    edit bfd/common.h s/16/32/
    sweep 0 --suite ld --target '*elf' --update
    check_has src/ld/testsuite/ld.all/size.d 'size 32'
    check_has src/ld/testsuite/ld.arm/plt.d 'plt 1000'
}

test_a_filter_limits_the_repairs() {
    stand_in
    edit bfd/common.h s/16/32/
    edit bfd/cpu-arm.c s/1000/1004/
    sweep 0 --suite ld --target arm-none-elf --update --filter plt
    check_has src/ld/testsuite/ld.arm/plt.d 'plt 1004'
    check_has src/ld/testsuite/ld.all/size.d 'size 16'
}

test_bisect_finds_each_commit_on_one_target() {
    stand_in
    git -C src tag v1
    local number
    for number in {1..20}; do
        echo "step=$number" >>src/bfd/common.h
        case $number in
        6) edit bfd/cpu-arm.c s/1000/1004/ ;;
        10) echo '# error: for a while' >>src/bfd/common.h ;;
        11) edit bfd/common.h /error/d ;;
        17) edit bfd/common.h s/size=16/size=32/ ;;
        esac
        commit "change $number"
    done
    echo '# error: not committed' >>src/bfd/common.h
    sweep 1 --suite ld --target '*elf' --bisect v1..HEAD
    check_equal 'PASS -> FAIL: ld.arm/arm.exp: plt' "$(sed -n '/^First bad.* change 6 /{n;s/^ *//p}' stdout)"
    check_equal 'PASS -> FAIL: ld.all/all.exp: size' "$(sed -n '/^First bad.* change 17 /{n;s/^ *//p}' stdout)"
    check_lacks stderr 'Trying .* sh-none-elf'
    check test "$(grep -c ^Trying stderr)" -le 10
    check_equal ' M bfd/common.h' "$(git -C src status --short)"
    check_equal main "$(git -C src branch --show-current)"
}

test_bisect_finds_a_broken_build_and_admits_doubt() {
    stand_in
    git -C src tag v1
    echo '# error: for a while' >>src/bfd/cpu-arm.c && commit one
    echo 'cpu=arm plt=1004' >src/bfd/cpu-arm.c && commit two
    echo '# error: for good' >>src/bfd/cpu-sh.c && commit three
    commit four
    sweep 1 --suite ld --target '*elf' --bisect v1..
    check_equal 'PASS -> FAIL: build' "$(sed -n '/^First bad.* three /{n;s/^ *//p}' stdout)"
    check_equal 'one two' "$(grep -A2 'one of these' stdout | awk 'NR > 1 { print $2 }' | sort | xargs)"
}

run_tests
