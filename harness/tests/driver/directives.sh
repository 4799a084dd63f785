#!/usr/bin/env bash
# What each directive of a .d file does under "dotd run".
# shellcheck disable=SC2016 # the "$" is for dotd
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

test_a_mismatch_shows_commands_that_reproduce_it() {
    write_test t/good
    write_test t/bad '#name: the wrong symbol'
    sed -i 's/T _start/T _begin/' t/bad.d
    check_status 1 dotd run --sum out.sum t
    check_results 'FAIL: the wrong symbol' 'PASS: t/good'
    check_has stdout 'GNU ld .* [0-9]+\.[0-9]+'
    check_has stdout 't/bad\.d:[0-9]+'
    check_equal 'bad.d bad.s good.d good.s' "$(cd t && echo *)"
    local kept
    kept=$(sed -n 's/.*kept in //p' stdout)
    check test -f "$kept/tmpdir/dump"
    sed -n '/To reproduce/,/kept in/s/^    //p' stdout >commands
    mkdir tmpdir
    check_status 1 sh -e commands
    sed -i 's/_begin/_start/' t/bad.d
    check_status 0 sh -e commands
}

test_sources_come_from_testsuite_for_a_file_under_expected() {
    write testsuite/f/main.s '.include "part.inc"'
    write_source testsuite/f/part.inc
    write testsuite/f/layout.ld 'SECTIONS { . = 0x4000; .text : { *(.text) } }'
    write_source expected/f/beside.s other
    write expected/f/one.d '#source: main.s' '#source: beside.s' \
        '#ld: -T layout.ld --just-symbols=$srcdir/$subdir/symbols.ld' '#nm: -n' \
        '0+7 A seven' '0+4000 T _start' '[0-9a-f]+ T other'
    write testsuite/f/symbols.ld 'seven = 7;'
    check_status 0 dotd run --sum out.sum
    check_results 'PASS: f/one'
    check_no_scratch
}

test_sources_get_their_own_flags_and_distinct_objects() {
    write t/a/x.s '.globl a' 'a = VALUE'
    write t/b/x.s '.globl b' 'b = VALUE'
    write t/two.d '#source: a/x.s --defsym VALUE=1' '#source: b/x.s --defsym VALUE=2' \
        '#ld: -r' '#nm: -g' '#map: two.map' '0+1 A a' '0+2 A b'
    write t/two.map '#...' 'LOAD tmpdir/x\.o' 'LOAD tmpdir/x1\.o' '#pass'
    check_status 0 dotd run --sum out.sum t
    check_results 'PASS: t/two (map file check)' 'PASS: t/two'
}

test_each_as_line_runs_the_test_again() {
    write t/v.s '.globl v' 'v = VALUE'
    write t/v.d '#as: --defsym VALUE=1' '#as: --defsym VALUE=2' '#nm: -g' '0+1 A v'
    check_status 1 dotd run --sum out.sum t
    check_results 'PASS: t/v' 'FAIL: t/v'
}

test_errors_and_warnings() {
    write t/error.s '.error "first second"'
    write t/warning.s '.warning "careful"'
    write_source t/quiet.s
    write t/error.l '.*: Assembler messages:' '.*: Error: first second'
    write t/1.d '#source: error.s' '#error: first' '#error: \ssecond\Z'
    write t/2.d '#source: error.s' '#error_output: error.l'
    write t/3.d '#source: warning.s' '#warning: careful'
    write t/4.d '#source: error.s' '#error: third'
    write t/5.d '#source: error.s' '#warning: first'
    write t/6.d '#source: warning.s' '#error: careful'
    write t/7.d '#source: warning.s' '#nm: -a' '#pass'
    write t/8.d '#source: quiet.s' '#warning: .*'
    write t/9.d '#source: error.s' '#source: quiet.s' '#ld:' '#nm: -a' '#pass'
    check_status 1 dotd run --sum out.sum t
    check_results 'PASS: t/'{1,2,3} 'FAIL: t/'{4,5,6,7,8,9}
}

test_objcopy_and_prog_steps() {
    write_source t/x.s
    write t/1.d '#source: x.s RUN_OBJCOPY' '#objcopy_objects: --redefine-sym _start=a' \
        '#nm: -g' '0+ T a'
    write t/2.d '#source: x.s' '#ld: -r' '#objcopy_linked_file: --redefine-sym _start=b' \
        '#nm: -A' 'tmpdir/dump1:0+ T b'
    write t/3.d '#source: x.s' '#PROG: objcopy' "#objcopy: --wildcard -L '_st*'" \
        '#DUMPPROG: nm' '0+ t _start'
    write t/4.d '#source: x.s' '#PROG: elfedit' '#elfedit: --output-osabi FreeBSD' \
        '#readelf: -h' '#...' ' +OS/ABI: +UNIX - FreeBSD' '#pass'
    write t/5.d '#source: x.s' '#PROG: strip' '#strip: -s' '#objdump: -t' '#...' 'no symbols'
    write t/6.d '#source: x.s' '#as: binary' '#objdump: -s -b binary' '#...' '.*\.text\..*' '#pass'
    write t/7.d '#source: x.s' '#size: -A' '#dump: patterns.d'
    write t/patterns.d '#...' '\.text +4 +0' '#pass'
    check_status 0 dotd run --sum out.sum t
    check_results 'PASS: t/'{1,2,3,4,5,6,7}
}

test_dlltool_runs_before_the_link() {
    write t/x.def 'LIBRARY x.dll' EXPORTS wanted
    write t/x.s .text '.globl start' 'start: call wanted'
    write t/x.d '#dlltool: -d ${srcdir}/${subdir}/x.def -l tmpdir/libx.a' '#ld: -e start' \
        '#ld_after_inputfiles: tmpdir/libx.a' '#objdump: -p' '#...' '.*DLL Name: x\.dll' '#pass'
    check_status 0 dotd run --target x86_64-w64-mingw32 t
}

test_c_sources_are_compiled() {
    write t/x.c 'int NAME(void) { return 0; }'
    write t/x.d '#source: x.c' '#cc: -DNAME=chosen' '#nm: -g' '0+ T chosen'
    check_status 0 dotd run t
    write t/x.c 'not C'
    write t/x.d '#source: x.c' '#cc: -O1' '#error: .*'
    check_status 1 dotd run t
    check_has stdout 'the compiler failed'
}

test_target_lists() {
    write_test t/a '#skip: *-*-linux*'
    write_test t/b '#noskip: vax-*-* pdp11-*-*'
    write_test t/c '#anyskip: *-*-linux* vax-*-*'
    write_test t/d '#target: vax-*-*' '#target: "[is_elf_format]"'
    write_test t/e '#target: ![is_elf_format] vax-*-*'
    write_test t/f '#alltargets: [check_shared_lib_support] vax-*-*'
    write_test t/g '#notarget: *-*-l\[h-j\]nux*'
    write_test t/h '#xfail: *-*-*'
    write_test t/i '#xfail: *-*-*' '#as: --no-such-option'
    write_test t/j '#xfail: *-*-*' '#noxfail: *-*-linux*'
    write_test t/k '#not-target: *-*-*'
    check_status 1 dotd run --sum out.sum t
    check_results 'PASS: t/d' 'UNSUPPORTED: t/'{e,f,g} 'XPASS: t/h' 'XFAIL: t/i' 'PASS: t/'{j,k}
    check_has stdout 'ruled out by #alltargets: vax-\*-\*'
}

test_libraries_archives_and_more_dumps() {
    write_source t/lib.s shared
    write_source t/member.s archived
    write t/value.s '.globl value' 'value = VALUE'
    write_source t/x.s
    write t/x.d '#build-object: v.o value.s -- --defsym VALUE=9' \
        '#build-library: libl.so lib.s -- -shared -soname libl.so' \
        '#build-archive: libm.a member.s tmpdir/v.o' '#ld: -u value' \
        '#ld_after_inputfiles: -Ltmpdir -ll -lm' '#nm: -g' '#also-dump: x.rd readelf -d' \
        '#...' '0+9 A value'
    write t/x.rd '#...' '.*NEEDED.*\[libl\.so\]' '#pass'
    check_status 0 dotd run t
    sed -i s/libl/libk/ t/x.rd
    check_status 1 dotd run t
    check_has stdout 'x\.rd'
}

test_a_failing_prerequisite_is_not_the_expected_error() {
    write t/lib.s '.error "broken"'
    write_source t/x.s
    write t/x.d '#build-library: l.so lib.s -- -shared' '#ld:' '#error: .*'
    check_status 1 dotd run t
    check_has stdout 'as failed while building tmpdir/l\.so'
}

test_a_value_can_use_the_shell() {
    write_source t/x.s
    write t/x.d '#ld: --defsym n=`expr 2 + 3` -r' '#nm: -g' '0+ T _start' '0+5 A n'
    check_status 0 dotd run t
}

# check_faulty MESSAGE DIRECTIVE...
check_faulty() {
    write_source t/x.s
    write t/x.d '#name: x' "${@:2}" '#pass'
    check_status 1 dotd run --sum out.sum t
    check_has out.sum '^UNRESOLVED: '
    check_has stdout "t/x\.d:$1"
}

test_faults_in_a_header_are_reported_with_their_line() {
    check_faulty '2: #objdmp: unknown directive' '#objdmp: -d'
    check_faulty '3: #run-stats: unknown directive' '#nm: -a' '#run-stats: 0'
    check_faulty '3: #rn-status: unknown directive' '#nm: -a' '#rn-status: 0'
    check_faulty '5: #run-status: is below the header' '#ld:' '#nm: -a' '' '#run-status: 0'
    check_faulty '3: #nm: already given on line 2' '#nm: -a' '#nm: -g'
    check_faulty '2: unknown predicate \[is_odd\]' '#target: *-*-* [is_odd]' '#nm: -a'
    check_faulty '2: .*no variable \$NOPE' '#as: $NOPE' '#nm: -a'
    check_faulty '2: .*no proc \[nope\]' '#ld: [nope]' '#nm: -a'
    check_faulty '2: #source: unbalanced quotes' '#source: "x.s' '#nm: -a'
    check_faulty '2: there is no source y\.s' '#source: y.s' '#error: .*'
    check_faulty '1: the header names no dump program'
    check_faulty '3: both nm and size' '#nm: -a' '#size: -A'
    check_faulty '3: a test can have only one' '#error: a' '#warning: b'
    check_faulty '2: unknown #PROG' '#PROG: ld' '#nm: -a'
    check_faulty '2: there is no program to run' '#run-status: 0'
    check_faulty '3: #run-status: must be a number' '#ld:' '#run-status: 256'
    check_faulty '2: #xfail-linker: expected' '#xfail-linker: lld' '#nm: -a'
    check_faulty '3:' '#nm: -a' 'an (open group'
    check_faulty '2: #build-library: no earlier line builds tmpdir/b\.so' \
        '#build-library: a.so tmpdir/b.so' '#build-library: b.so tmpdir/a.so' '#nm: -a'
}

test_linker_notes() {
    write_test t/a '#pins-linker: bfd: layout'
    write_test t/b '#pins-linker: lld: wording'
    write_test t/c '#xfail-linker: lld *-linux*: no such option' '#ld_after_inputfiles: --cref=1'
    check_status 1 dotd run --sum out.sum t
    check_results 'PASS: t/a' 'UNSUPPORTED: t/b' 'FAIL: t/c'
    check_status 0 dotd run --ld ld.lld --sum out.sum t
    check_results 'UNSUPPORTED: t/a' 'PASS: t/b' 'XFAIL: t/c'
}

test_files_as_people_save_them() {
    local folder=$'it\'s a "b" $HOME \xc3\xa9 `id`;*'
    write_source "$folder/my source.s"
    write "$folder/extra.ld" 'seven = 7;'
    write "$folder/é x.d" '#source: "my source.s"' \
        '#ld: -r $srcdir/$subdir/extra.ld "${srcdir}/$subdir/extra.ld" `true`' \
        "#ld_after_inputfiles: '\$srcdir/\$subdir/extra.ld'" '#nm: -g' '0+ T _start' '0+7 A seven'
    check_status 0 dotd run "$folder"
    sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' "$folder/é x.d"
    truncate -s -2 "$folder/é x.d"
    mkdir "$TMPDIR/$folder"
    TMPDIR=$TMPDIR/$folder check_status 0 dotd run "$folder"
    iconv -f utf-8 -t utf-16 "$folder/é x.d" >"$folder/wide.d"
    check_status 1 dotd run "$folder"
    check_has stdout 'wide\.d:1: .*UTF-16'
}

test_upstream_files_run_from_a_build_tree() {
    local sources
    sources=$(binutils_source)
    check_status 0 dotd run --tools "$(binutils_tree arm-none-eabi)" --sum out.sum \
        "$sources"/ld/testsuite/ld-arm/{group-relocs*-bad*,unwind-[0-9]*}.d \
        "$sources"/gas/testsuite/gas/{arm/{thumb*,cmdline*},elf/dwarf-5*}.d
    check_has stdout '^Running target arm-none-eabi'
    check test "$(grep -c ^PASS out.sum)" -gt 50
}

run_tests
