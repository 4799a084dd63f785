#!/bin/bash
# The matcher and the repair, held to upstream's regexp_diff and tried on upstream's own files.
# shellcheck source=../lib.sh
source "$(dirname "$0")/../lib.sh"

helpers=$DOTD_BUILD/harness/tests

# Gives the file "cases" to upstream's matcher, whose answers end up in "judged".
ask_upstream() {
    tclsh "$DOTD_SOURCE/harness/tests/match/oracle.tcl" "$(binutils_source)" <cases >judged
    check_has judged '^disagreements 0$'
}

test_agrees_on_every_small_file() {
    # Up to three lines of eight kinds, against up to two lines of three kinds.
    "$helpers/match/cases" small $(((1 + 8 + 64 + 512) * 13)) >cases
    ask_upstream
    check_has judged '^PASS [0-9]{4}'
    check_has judged '^FAIL [0-9]{4}'
}

test_agrees_on_random_files() {
    "$helpers/match/cases" files 10000 >cases
    ask_upstream
    check_has judged '^PASS [0-9]{4}'
    check_has judged '^ERROR [0-9]{3}'
}

test_agrees_on_random_regexes() {
    "$helpers/match/cases" regexes 15000 >cases
    ask_upstream
    check_has judged '^PASS [0-9]{4}'
    check_has judged '^FAIL [0-9]{4}'
    check_has judged '^ERROR [0-9]{4}'
}

test_the_oracle_notices_a_wrong_verdict() {
    echo PASS:61:62 >cases
    tclsh "$DOTD_SOURCE/harness/tests/match/oracle.tcl" "$(binutils_source)" <cases >judged
    check_has judged '^disagreements 1$'
}

# link_ifunc N: links upstream's ARM test of that number into ./ifunc-N.
link_ifunc() {
    local suite
    suite=$(binutils_source)/ld/testsuite/ld-arm
    arm-none-eabi-as "$suite/ifunc-$1.s" -o ifunc.o
    arm-none-eabi-ld -T "$suite/ifunc-static.ld" -z max-page-size=0x10000 ifunc.o -o "ifunc-$1"
}

test_ifunc_6() {
    local expected
    expected=$(binutils_source)/ld/testsuite/ld-arm/ifunc-6.dd
    link_ifunc 6
    arm-none-eabi-objdump -d ifunc-6 >dump
    check_status 0 dotd match "$expected" dump
    sed 's/e5bcfff8/e5bcfff9/' dump >changed
    check_status 1 dotd match "$expected" changed
    check_has stdout 'ifunc-6.dd:24: 1 changed'
    check_has stdout "f2's .iplt entry"

    sed '/9014:/a\    9016:\tbf00      \tnop' dump >longer
    check_status 1 dotd match "$expected" longer
    check test "$(wc -l <stdout)" -le 25
    check_equal 1 "$(grep -c '^[-+]' stdout)"
}

test_aix_gc_1() {
    local suite tree
    suite=$(binutils_source)/ld/testsuite/ld-powerpc
    tree=$(binutils_tree powerpc-ibm-aix7.2)
    "$tree/gas/as-new" -a32 --defsym size=32 "$suite/aix-gc-1.s" -o gc.o
    "$tree/ld/ld-new" -shared -binitfini:init_function:fini_function "-bE:$suite/aix-gc-1.ex" \
        -b32 gc.o -o gc.so
    "$tree/binutils/objdump" -dz -j.text -j.data gc.so >dump
    check_status 0 dotd match "$suite/aix-gc-1-32.dd" dump
    sed 's/81 08 00 08/81 08 00 09/' dump >changed
    check_status 1 dotd match "$suite/aix-gc-1-32.dd" changed
    check_has stdout '^\+ 10000110:.81 08 00 09'
}

# add_pair EXPECTATION COMMAND...: keeps the command's output in "pairs" if it is short and matches.
add_pair() {
    local expected=$1 dump=dump-${#pairs[@]}
    shift
    if "$@" >"$dump" 2>/dev/null && (($(wc -l <"$dump") > 8 && $(wc -l <"$dump") < 150)) &&
        ! grep -qx '#failif' "$expected" && dotd match "$expected" "$dump" >/dev/null; then
        pairs+=("$expected" "$dump")
    fi
}

# dump_gas_test PREFIX FILE: assembles and dumps as the header of a plain .d file says.
dump_gas_test() {
    local flags dumper
    read -ra flags < <(sed -n 's/^# *as://p' "$2")
    read -ra dumper < <(sed -nE 's/^# *(objdump|readelf):/\1 /p' "$2")
    "$1-as" "${flags[@]}" "${2%.d}.s" -o gas.o && "$1-${dumper[0]:-none}" "${dumper[@]:1}" gas.o
}

# Fills "pairs" with upstream's expectations for ARM and AArch64, and the outputs that they match.
gather_arm_pairs() {
    local source file number
    source=$(binutils_source)
    for number in 1 2 5 6 11 12; do
        file=$source/ld/testsuite/ld-arm/ifunc-$number
        link_ifunc "$number"
        add_pair "$file.dd" arm-none-eabi-objdump -d "ifunc-$number"
        add_pair "$file.gd" arm-none-eabi-objdump -s -j.data -j.got "ifunc-$number"
    done
    for file in "$source"/gas/testsuite/gas/{arm/[a-i]*[a-e],elf/*}.d; do
        add_pair "$file" dump_gas_test arm-none-eabi "$file"
    done
    for file in "$source"/gas/testsuite/gas/aarch64/[l-r]*[a-e1].d; do
        add_pair "$file" dump_gas_test aarch64-linux-gnu "$file"
    done
    check test "${#pairs[@]}" -ge 100
}

test_repairs_keep_each_claim() {
    local source pairs=() file drifts refused lost pinned
    source=$(binutils_source)
    gather_arm_pairs
    for file in "$source"/gas/testsuite/gas/ppc/[a-e]*.d; do
        add_pair "$file" dump_gas_test powerpc-linux-gnu "$file"
    done
    for file in "$source"/gas/testsuite/gas/riscv/[a-c]*[a-z].d; do
        add_pair "$file" dump_gas_test riscv64-linux-gnu "$file"
    done
    for file in "$source"/gas/testsuite/gas/i386/[a-f]*[b-k].d; do
        add_pair "$file" dump_gas_test i686-linux-gnu "$file"
    done
    "$helpers/repair/claims" 40 "${pairs[@]}" | tee faults
    read -r drifts _ refused _ lost _ pinned _ < <(tail -n 1 faults)
    check test "$drifts" -ge 2000
    check_equal 0 "$lost"
    check test $((100 * pinned)) -lt "$drifts"
    check test $((20 * refused)) -lt "$drifts"
}

test_repairs_drifted_output() {
    local pairs=() repairs refusals drifts ones twos
    gather_arm_pairs

    "$helpers/repair/drift" "${DRIFT_ROUNDS:-3}" "${pairs[@]}" >cases 2>counts
    read -r repairs refusals drifts ones twos <counts
    echo "$repairs repairs, $refusals refusals; $ones and $twos of $drifts changed 1 and 2 lines"
    ask_upstream
    check_has judged "^PASS $repairs\$"
    check test "$drifts" -ge 500
    check test $((100 * (ones + twos))) -ge $((98 * drifts))
    check test $((100 * refusals)) -le "$repairs"
}

test_lint_finds_upstreams_known_faults() {
    local source
    source=$(binutils_source)
    check_status 1 dotd lint "$source"/gas/testsuite/gas/d10v \
        "$source"/ld/testsuite/ld-{arm,ctf,elf,i386,x86-64,z80}
    mv stdout found
    check_has found 'd10v/label-001.d:[0-9]+: an empty branch'
    check_has found 'ld-z80/arch_default.d:7: .*unanchored'
    check_has found 'ld-i386/ifunc-textrel-2a.d:6: .*#failif'
    check_has found 'ld-elf/pr22374-2.r:1: .*#failif'
    check_has found 'ld-elf/pr25708.d:8: this is a comment'
    check_has found 'ld-arm/attr-merge-div-00.d:[0-9]+: "not-target:"'
    check_has found 'ld-x86-64/pr19609-2d.d:13: nothing after'
    check_has found 'diag-wrong-magic-number-mixed.d:8: .*never compared'
    check_has found 'ld-elf/reloc-discard.d:[0-9]+: reloc-discard-warn.d has the same name'
    check_lacks found 'bad regex|ld-arm/ifunc-'
}

run_tests
