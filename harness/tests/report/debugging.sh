#!/usr/bin/env bash
# From a failure in "dotd run" to its cause.
# shellcheck disable=SC2016 # the "$" is for the scripts
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

# arm_test NAME COUNT: pins the dump of COUNT instructions and a branch past them.
arm_test() {
    mkdir -p t
    { echo 'start: nop' && seq -f 'mov r0, #%g' "$2" && printf 'b end\nbx lr\nend: bx lr\n'; } >"t/$1.s"
    arm-none-eabi-as "t/$1.s" -o x.o
    { printf '#objdump: -d\n\n#...\n' && arm-none-eabi-objdump -d x.o | sed '1,6d; s/[().]/\\&/g'; } >"t/$1.d"
}

test_moved_lines_are_counted_and_not_shown() {
    arm_test x 38
    sed -i '1a add r1, r2, r3' t/x.s
    check_status 1 dotd run --target arm-none-eabi t
    check_has stdout '^\+ +4:.*add.r1, r2, r3'
    check_has stdout '^t/x\.d:[0-9]+: 42 more lines differ only by \+4 in their addresses$'
    check_equal 1 "$(grep -c '^[-+] ' stdout)"

    # A value that grows by as much is no address.
    sed -i 's/#38$/#42/' t/x.s
    check_status 1 dotd run --target arm-none-eabi t
    check_has stdout '^\+ .*mov.r0, #42'
    check_has stdout ' 41 more lines differ'
}

test_moved_symbols_show_the_first() {
    printf '0+%s T s%s\n' 1000 1 1010 2 1020 3 1030 4 1040 5 >patterns
    printf '00000%s T s%s\n' fe0 1 ff0 2 >output
    printf '0000%s T s%s\n' 1000 3 1010 4 1020 5 >>output
    check_status 1 dotd match patterns output
    check_equal $'- 0+1000 T s1\n+ 00000fe0 T s1' "$(grep '^[-+]' stdout)"
    check_has stdout '^patterns:2: 4 more lines differ only by -0x20 in their addresses$'
    sed -i 's/^0+10\(..\)/0+(10\1|77\1)/' patterns
    check_status 1 dotd match patterns output
    check_has stdout '^patterns:2: 4 more lines differ only by -0x20 in their addresses$'
}

test_one_change_in_many_tests_is_shown_once() {
    local name
    for name in 2 5 9 12; do
        arm_test "x$name" "$name"
    done
    sed -i 's/^bx lr/bx r3/' t/*.s
    sed -i 's/^bx r3/bx r4/' t/x9.s
    check_status 1 dotd run --target arm-none-eabi t
    check_equal 2 "$(grep -c '^+ ' stdout)"
    check_has stdout '^\+ .*bx.r4'
    check_equal 2 "$(grep -c '^t/x[25]\.d:[0-9]*: the same change as in "t/x12"$' stdout)"
    check_status 1 dotd run --target arm-none-eabi --verbose t
    check_equal 4 "$(grep -c '^+ ' stdout)"
}

test_a_run_ends_with_its_failures_and_their_command() {
    symbol_test 'my t/a' one
    symbol_test 'my t/b' two
    symbol_test 'my t/c' one '#as: --no-such-option'
    check_status 1 dotd run --sum all.sum 'my t'
    check_equal "Unexpected results (2):
my t/b.d:3: FAIL: my t/b
my t/c.d:2: FAIL: my t/c
To run them again: dotd run --failed 'my t'" "$(tail -n 4 stdout)"
    check_status 1 sh -c "$(sed -n 's/^To run them again: //p' stdout)"
    check_lacks stdout 'expected passes'
}

test_the_script_fails_until_the_test_passes() {
    symbol_test "it's/a" one
    printf '#!/bin/sh\nnm "$@" | sed s/one/two/\n' >my-nm
    chmod +x my-nm
    check_status 1 dotd run --nm ./my-nm "it's"
    local script
    script=$(sed -n 's/^  To test it again: //p' stdout)
    check_status 1 env -C / PATH=/usr/bin:/bin "$script"
    printf '#!/bin/sh\nexec nm "$@"\n' >my-nm
    check_status 0 env -C / "$script"
    rm my-nm
    check_status 125 "$script"
    check_equal 1 "$(find "$TMPDIR" -mindepth 1 -maxdepth 1 | wc -l)"
}

test_repeat_names_the_tests_that_vary() {
    symbol_test t/moody one
    symbol_test t/steady one
    printf '%s\n' '#!/bin/sh' "case \$* in *moody*) echo >>'$PWD/count'" \
        "[ \$(wc -l <'$PWD/count') != 2 ] || exec echo wrong; esac" 'exec nm "$@"' >my-nm
    chmod +x my-nm
    check_status 1 dotd run --nm ./my-nm --repeat 4 --sum out.sum --junit out.xml t
    check_has stdout '^In 4 rounds, 1 of 2 tests varied:$'
    check_has stdout '^  3 PASS, 1 FAIL: t/moody$'
    check_has stdout '^  4 PASS: t/steady$'
    check_has stdout '^\+ wrong'
    check_has out.xml 'wrong'
    check_equal $'FAIL: t/moody\nPASS: t/steady' "$(results out.sum)"
    check_status 0 dotd run --nm ./my-nm --repeat 3 --failed t
    check_has stdout '^  3 PASS: t/moody$'

    symbol_test t/steady two
    rm -r "${TMPDIR:?}"/*
    check_status 1 dotd run --repeat 3 t
    check_equal '1 1' "$(grep -c '^FAIL' stdout) $(find "$TMPDIR" -name reproduce.sh | wc -l)"
    check_status 2 dotd run --repeat 0 t
}

test_gdb_gets_the_linker_or_the_tool_that_failed() {
    symbol_test t/a one '#ld: -r --defsym "b = 1"'
    printf '%s\n' '#nm: -g' '#source: a.s' '#ld: -r' '#pass' >t/passes.d
    printf '%s\n' '#nm: --bad' '#source: a.s' '#ld: -r' >t/dump.d
    check_status 1 dotd run --gdb t/a.d <<<$'show args\nrun'
    check_has stdout 'Argument list .*--defsym .*b.* =.* 1.* -o tmpdir/dump tmpdir/a\.o'
    check_has stdout 'exited normally'
    check_status 0 dotd run --gdb t/passes.d <<<'info inferiors'
    check_has stdout '<null>.*ld'
    check_status 1 dotd run --gdb t/dump.d t/passes.d <<<'show args'
    check_has stdout 'Argument list .*"--bad tmpdir/dump"'
}

test_gdb_and_wrap_reach_the_program_behind_libtool() {
    symbol_test t/a one
    libtool_tool shared as
    check_status 0 dotd run --as shared/as-new --gdb t <<<$'break behind\nrun\ninfo inferiors'
    check_has stdout '^Breakpoint 1, .*behind'
    check_status 0 dotd run --as shared/as-new --wrap "$(logging_wrapper)" t
    check_has wrapped '^/.*/shared/\.libs/as-new .*a\.s$'
}

test_no_word_of_a_wrapper_is_lost() {
    symbol_test t/a one
    local line
    for line in 'echo found a fault >/dev/stderr; "$@"; : >/dev/stderr' \
        '{ "$@"; echo found a fault >&2; } 2> >(sleep 0.3; cat >&2)'; do
        echo "$line" >wrapper
        check_status 1 dotd run --wrap "bash $PWD/wrapper" t
        check_has stdout '^found a fault$'
    done
}

run_tests
