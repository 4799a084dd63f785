#!/usr/bin/env bash
# Choosing tests, targets and tools, and running programs on them.
# shellcheck disable=SC2016,SC1003 # the "$" is for dotd
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

write_arm_program() {
    write t/x.s '.globl _start' '_start: mov r0, #1; adr r1, text; mov r2, #3; mov r7, #4; svc 0' \
        "$1; mov r7, #1; svc 0" 'text: .ascii "hi\n"'
}

test_results_keep_their_order_at_any_job_count() {
    local i
    for i in {10..40}; do
        write_test "t/$i"
    done
    write_tool slow '[[ $* != *0.o* ]] || sleep 0.1' 'exec ld "$@"'
    check_status 0 dotd run -j8 --ld ./slow --sum out.sum t
    check_results 'PASS: t/'{10..40}
}

test_tests_run_side_by_side() {
    write_test t/a
    write_test t/b
    write_tool meet "echo >>'$PWD/arrived'" \
        "until ((\$(wc -l <'$PWD/arrived') == 2)); do sleep 0.01; done" 'exec ld "$@"'
    check_status 0 dotd run -j 2 --timeout 20 --ld ./meet t
}

test_filter_and_list() {
    write_test t/a '#name: first [one]'
    write_test t/b
    write_test t/c '#target: vax-*-*'
    check_status 0 dotd run --filter 'first*' --filter b.d --sum out.sum t
    check_results 'PASS: first [one]' 'PASS: t/b'
    check_status 0 dotd list --target arm-none-eabi t
    check_equal $'arm-none-eabi\tt/a.d\tfirst [one]\narm-none-eabi\tt/b.d\tt/b' "$(cat stdout)"
    check_status 0 dotd list -v t
    check_has stdout 't/c\.d.*ruled out by #target: vax'
}

test_a_selection_in_which_nothing_runs_is_an_error() {
    check_status 2 dotd run
    mkdir t
    check_status 2 dotd run t
    write_test t/a '#target: vax-*-*'
    write_test t/b '#skip: *-*-*'
    check_status 2 dotd run t
    check_has stderr 'no test ran'
    check_status 2 dotd list t
    check_status 2 dotd run --filter nothing t
    check_status 2 dotd run t/none.d
    check_status 2 dotd run --failed t
}

test_targets_by_name_and_triplet() {
    write_source t/x.s
    write t/x.d '#target: arm-*-linux-* aarch64-*-*' '#objdump: -f' '.*file format elf.*' '#pass'
    check_status 0 dotd run --target arm-unknown-linux-gnueabihf --target arm-linux-gnueabihf \
        --target aarch64-linux-gnu --sum out.sum t
    check_results 'PASS: t/x' 'PASS: t/x'
    check_has stdout '/arm-linux-gnueabihf-as '
}

test_a_triplet_without_a_file_works_from_its_prefix() {
    write_test t/x '#target: arm-*-linux*' '#alltargets: [is_elf_format]'
    mkdir bin
    local tool
    for tool in as ld nm; do
        ln -s "$(command -v arm-none-eabi-$tool)" bin/arm-linux-musleabi-$tool
    done
    check_status 2 dotd run --target arm-linux-musleabi t
    check_has stderr 'binutils-arm-linux-musleabi'
    PATH=bin:$PATH check_status 0 dotd run --target arm-linux-musleabi t
    check_status 0 dotd run --target arm-linux-musleabi --tools bin t
    rm bin/*-nm
    check_status 2 dotd run --target arm-linux-musleabi --tools bin t
    check_has stderr 'no program .*/bin/arm-linux-musleabi-nm'
    check_status 0 dotd run --target arm-linux-musleabi --tools bin --nm nm t
}

test_tools_for_another_cpu_are_refused() {
    write_test t/x
    mkdir bin
    ln -s "$(command -v as)" "$(command -v ld)" "$(command -v nm)" bin
    check_status 0 dotd run --tools bin t
    check_status 2 dotd run --tools bin --target mips-linux-gnu t
    check_has stderr 'is for .*, not mips-linux-gnu'
}

test_all_targets_with_another_linker_names_those_left_out() {
    write_test t/x
    check_status 0 dotd list --all-targets --ld ld.lld t
    check_has stdout '^aarch64-linux-gnu'
    check_lacks stdout aix
    check_has stderr '^Targets left out.* powerpc-ibm-aix7\.2'
}

test_a_missing_toolchain_names_its_package() {
    write_test t/x
    write targets/gone.ini '[target]' 'triplet = vax-dec-netbsd' 'package = binutils-vax'
    check_status 2 dotd run --all-targets t
    check_has stderr 'install Debian.s binutils-vax'
    check_status 0 dotd targets
    check_has stdout '^gone +missing'
    check_has stdout '^arm-none-eabi +ready'
    check_status 2 dotd run --ld ./none t
    check_status 2 dotd run --tools t t
    DOTD_CACHE=$PWD check_status 2 dotd run --target powerpc-ibm-aix7.2 t
    check_has stderr 'binutils-source'
}

test_a_target_file_answers_predicates_variables_and_procs() {
    write mine/my.ini '[target]' 'triplet = arm-none-eabi' 'prefix = arm-none-eabi-' \
        '[flags]' 'as = --defsym A=1' '[predicates]' 'is_mine = arm-* !is_theirs' \
        'is_theirs = false' 'is_elf_format = false' '[variables]' 'B = 1' \
        '[variables if is_mine]' 'B = --defsym B=[two]' '[procs]' 'two = 2'
    write t/x.s '.globl sum' 'sum = A + B'
    write t/x.d '#as: $B' '#alltargets: [is_mine] ![is_elf_format] ![check_relro_support]' \
        '#nm: -g' '0+3 A sum'
    check_status 0 dotd run --target mine/my.ini t
    sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' mine/my.ini
    DOTD_TARGET_PATH=mine check_status 0 dotd run --target my t
}

test_faults_in_a_target_file() {
    write_test t/x '#target: [a]'
    write bad.ini '[target]' 'prefix =' '' 'emulater = qemu'
    check_status 2 dotd run --target bad.ini t
    check_has stderr "bad\.ini:4: unknown key 'emulater'"
    write bad.ini '[target]' 'no equals sign' 'prefix ='
    check_status 2 dotd run --target bad.ini t
    check_has stderr 'bad\.ini:2: '
    write bad.ini '[target]' 'prefix =' '[predicates]' 'a = b' 'b = a'
    check_status 1 dotd run --target bad.ini t
    check_has stdout 'x\.d:1: .*circle'
}

test_suites_belong_to_the_targets_that_claim_them() {
    write_test expected/arm/x
    write_test expected/mine/y
    check_status 0 dotd run --target arm-none-eabi --target aarch64-linux-gnu --sum out.sum
    check_results 'PASS: arm/x' 'PASS: mine/y' 'PASS: mine/y'
    check_status 0 dotd run --target aarch64-linux-gnu
    check_has stdout 'left to other targets: arm'
    check_status 0 dotd run --target aarch64-linux-gnu --sum out.sum expected/arm
    check_results 'PASS: arm/x'
}

test_section_names_follow_the_target() {
    write odd.ini '[target]' 'prefix =' 'section-names = $CODE$ D B' \
        "source-filter = sed 's/\.text/.section \"\$CODE\$\",\"ax\"/'"
    write_source t/x.s
    write t/x.d '#objdump: -s -j .text' '#...' 'Contents of section \.text:' ' 0000 11111111 .*'
    check_status 0 dotd run --target odd.ini t
}

test_a_program_runs_under_its_emulator() {
    write_arm_program 'mov r0, #7'
    write t/x.out hi
    write t/a.d '#source: x.s' '#ld:' '#run-status: 7' '#run-output: x.out'
    write t/b.d '#source: x.s' '#ld:' '#run-output: x.out' '#nm: -g' '#pass'
    write t/c.d '#source: x.s' '#ld:' '#run-status: 7' '#run-output: x.s'
    write t/d.d '#source: x.s' '#ld: --no-such-option' '#run-status: 7' '#nm: -g' '#pass'
    check_status 1 dotd run --target arm-none-eabi --sum out.sum t
    check_results 'PASS: t/a' 'PASS: t/b' 'FAIL: t/b (run)' 'FAIL: t/'{c,d} 'FAIL: t/d (run)'
    check_has stdout 'the program exited with status 7, not 0'
}

test_a_program_that_dies_or_hangs_fails() {
    ulimit -c 0
    write t/x.d '#ld:' '#run-status: 139'
    write_arm_program 'mov r0, #0; ldr r0, [r0]'
    check_status 1 dotd run --target arm-none-eabi t
    check_has stdout 'the program was killed by SIGSEGV'
    write_arm_program 'b .'
    check_status 1 dotd run --target arm-none-eabi --timeout 2 t
    check_has stdout 'the program timed out'
}

test_a_file_that_is_no_program_has_no_exit_status() {
    write_source t/x.s
    write t/0.d '#source: x.s' '#ld:' '#run-status: 0'
    write t/1.d '#source: x.s' '#ld:' '#run-status: 1'
    write t/255.d '#source: x.s' '#ld:' '#run-status: 255'
    local damage
    for damage in true 'install /dev/null tmpdir/dump' \
        'printf "\177ELF%99s" >tmpdir/dump; chmod +x tmpdir/dump'; do
        write_tool broken "$damage"
        check_status 1 dotd run --ld ./broken --sum out.sum t
        check_results 'FAIL: t/'{0,1,255}
        check_status 1 dotd run --ld ./broken --target arm-none-eabi --sum out.sum t
        check_results 'FAIL: t/'{0,1,255}
    done
}

test_a_target_without_its_emulator() {
    write_arm_program 'mov r0, #0'
    write t/x.d '#ld:' '#run-status: 0' '#nm: -g' '#pass'
    write my.ini '[target]' 'triplet = arm-none-eabi' 'prefix = arm-none-eabi-'
    check_status 0 dotd run --target my.ini --sum out.sum t
    check_results 'PASS: t/x' 'UNSUPPORTED: t/x (run)'
    check_has stdout 'no emulator'
    printf '%s\n' 'emulator = qemu-none' 'emulator-package = qemu-user' >>my.ini
    check_status 2 dotd run --target my.ini t
    check_has stderr 'qemu-none is not installed: install Debian.s qemu-user'
}

test_wrap_surrounds_only_the_tool_under_test() {
    write_test t/link
    write t/assemble.d '#source: link.s' '#nm: -g' '#pass'
    write wrapper '#!/bin/sh' "echo \"\$1 \${2##*/}\" >>'$PWD/seen'" shift 'exec "$@"'
    chmod +x wrapper
    check_status 0 dotd run -j 1 --wrap "./wrapper 'a b'" t
    check_equal $'a b as\na b ld' "$(cat seen)"
    check_status 2 dotd run --wrap no-such-wrapper t
}

# The program calls f of libf.so. The one that it finds has another version, no f, or is missing.
test_the_loaders_failure_is_never_the_expected_status() {
    write t/f.c 'int f(void) { return 1; }'
    write t/none.c 'int g;'
    write t/main.c 'int f(void), write(int, const void *, long);' \
        'int main(void) { write(1, "hi", 3); return f(); }'
    write t/1.map 'V1 { global: *; };'
    write t/2.map 'V2 { global: *; };'
    write_source t/x.s
    write t/1.d '#source: x.s' '#ld:' '#run-status: 1'
    write t/127.d '#source: x.s' '#ld:' '#run-status: 127'
    local cc target library
    for target in x86_64-linux-gnu aarch64-linux-gnu; do
        cc=$target-gcc
        $cc -shared -Wl,-soname,libf.so,--version-script,t/1.map t/f.c -o good
        $cc -shared -Wl,-soname,libf.so,--version-script,t/2.map t/f.c -o version
        $cc -shared -Wl,-soname,libf.so,--version-script,t/1.map t/none.c -o symbol
        $cc -shared -Wl,-soname,libf.so t/none.c -o warning
        $cc -Wl,-z,lazy t/main.c ./good -o program
        for library in good version symbol warning missing; do
            write_tool copy "cp '$PWD/program' tmpdir/dump" \
                "cp '$PWD/$library' tmpdir/libf.so 2>/dev/null || true"
            check_status 1 dotd run --target "$target" --ld ./copy --sum out.sum t
            if [[ $library == good ]]; then
                check_results 'PASS: t/1' 'FAIL: t/127'
            else
                check_results 'FAIL: t/'{1,127}
            fi
        done
    done
}

# write_linker VERSION: a linker that calls itself so, needs --mine, and has no -z norelro.
write_linker() {
    write other '#!/usr/bin/env bash' "[[ \$1 != --version ]] || exec echo '$1'" \
        '[[ $* != *norelro* ]] || { echo "what?"; exit 1; }' \
        '[[ $1 == --mine ]] || { echo "no input"; exit 1; }' 'exec ld "${@:2}"'
    chmod +x other
}

test_any_linker_works_from_a_target_file() {
    write_test t/bfd '#pins-linker: bfd: layout'
    write_test t/lld '#xfail-linker: lld: a bug' '#xfail-linker: mold: a bug'
    write_test t/wild '#pins-linker: wild: layout'
    write targets/mine.ini '[target]' 'prefix =' '[flags]' 'ld.wild = --mine' 'ld.unknown = --mine' \
        'ld.bfd = --bad' 'ld.lld = --bad'
    write_linker 'Wild version 0.6.0 (compatible with GNU ld and LLD 17)'
    check_status 0 dotd run --all-targets --ld ./other --sum out.sum t
    check_results 'UNSUPPORTED: t/bfd' 'PASS: t/'{lld,wild}
    check_has out.sum '^Running target mine$'
    local version
    for version in '' 'GNU linker 3' 'bfd 1.0' '1.0'; do
        write_linker "$version"
        check_status 0 dotd run --target mine --ld ./other --sum out.sum t
        check_results 'UNSUPPORTED: t/bfd' 'PASS: t/lld' 'UNSUPPORTED: t/wild'
    done
    write_linker 'tame 1.0'
    check_status 2 dotd run --all-targets --ld ./other t
    check_has stderr "no target file has 'ld.tame'"
}

test_what_newer_trees_ask() {
    write my.ini '[target]' 'triplet = aarch64-unknown-linux-gnu' 'prefix = aarch64-linux-gnu-' \
        '[flags]' 'as = --defsym A=1' '[trials]' 'works = $AS /dev/null' 'fails = $AS none.s'
    write_test t/asks '#alltargets: [supports_oa_v2] ![supports_oa_v1] [uses_elf_em] [works] ![fails]' \
        '#alltargets: ![is_coff_format] [istarget\ aarch64*] [ishost\ *-linux*] ![ishost\ *-mingw*]'
    write t/flags.s '.globl b' 'b = A'
    write t/flags.d '#source: asks.s' '#ld:' '#nm: -g' \
        '#ld_after_inputfiles: && $AS $ASFLAGS $srcdir/$subdir/flags.s -o tmpdir/dump' '0+1 A b'
    write_test t/optional '#warning: (size assumed)?'
    write t/strings.s '.data' '.asciz "a word"'
    write t/strings.d '#strings: -d' 'a word'
    write_test t/relr '#target: [supports_dt_relr]'
    write new-ld '#!/bin/sh' '[ "$2" != pack-relative-relocs ] || shift 2' \
        '[ $# -lt 3 ] || printf "%s\n" "ld: warning: enabling an executable stack because of -z execstack command line option" \' \
        '"lto-wrapper: note: see" "ld: error in a.o(.sframe); unexpected SFrame format version 2" \' \
        '"ld: error in a.o(.sframe); SFrame section ignored"' 'exec aarch64-linux-gnu-ld "$@"'
    chmod +x new-ld
    check_status 0 dotd run --target my.ini --ld ./new-ld --sum out.sum t
    check_results 'PASS: t/'{asks,flags,optional,relr,strings}
    sed -i 's/unexpected SFrame/another SFrame/' new-ld
    check_status 1 dotd run --target my.ini --ld ./new-ld t/asks.d
    write old-ld '#!/bin/sh' '[ "$2" != pack-relative-relocs ] || echo "ld: warning: -z $2 ignored"' \
        'exec aarch64-linux-gnu-ld "$@"'
    chmod +x old-ld
    check_status 0 dotd run --target my.ini --ld ./old-ld --sum out.sum t/{asks,relr}.d
    check_results 'PASS: t/asks' 'UNSUPPORTED: t/relr'
}

test_several_as_lines_keep_one_name_and_answer_to_the_newer_ones() {
    write_test t/x '#as: -W' '#as: --bad'
    write_test t/y
    check_status 1 dotd run --sum out.sum --filter 't/x --bad' t
    check_results 'PASS: t/x' 'FAIL: t/x'
    check_has stdout '\(with #as: --bad\)$'
    echo 'FAIL: t/x -W' >known
    check_status 1 dotd run --known-failures known t
    echo 'FAIL: t/x --bad' >known
    check_status 0 dotd run --known-failures known t
}

test_a_tree_that_asks_more_is_noticed() {
    mkdir -p tree/{gas,ld}/testsuite
    write tree/binutils/testsuite/lib/binutils-common.exp 'set opts(ld) {}' 'set opts(newer) {}'
    write_test tree/ld/testsuite/fine '#as: $DT_RELR_LDFLAGS [alpha_ld_flags]' '#skip: [is_generic]'
    write_test tree/ld/testsuite/faulty '#exit: 1'
    check_status 0 "$DOTD_SOURCE/scripts/check-predicates" tree
    local line
    for line in '#xfail: [newer]' '#as: $newer' '#as: [newer]' '#newer: x'; do
        write_test tree/gas/testsuite/x '#target: vax-*' "$line"
        check_status 1 "$DOTD_SOURCE/scripts/check-predicates" tree
        check_has stdout newer
    done
}

run_tests
