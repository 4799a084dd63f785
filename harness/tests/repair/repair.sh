#!/bin/bash
# "dotd match --update": what the repaired file looks like, and when there is none.
# shellcheck source=../lib.sh
source "$(dirname "$0")/../lib.sh"

# Line breaks in the arguments are written "~", and tabs "→".
put() {
    local text=${2//\~/$'\n'}
    printf '%s' "${text//→/$'\t'}" >"$1"
}

# check_repair BEFORE OUTPUT AFTER: the patch and the update both give AFTER, which then holds.
check_repair() {
    put e "$1"
    put out "$2"
    put wanted "$3"
    cp e before
    check_status 1 dotd match --dry-run e out
    check cmp e before
    git apply --whitespace=nowarn stdout
    check diff wanted e
    cp before e
    check_status 0 dotd match --update e out
    check diff wanted e
    check dotd match e out
}

# check_refused BEFORE OUTPUT REASON
check_refused() {
    put e "$1"
    put out "$2"
    cp e before
    check_status 1 dotd match --update e out
    check_has stdout "not updated: .*$3"
    check cmp e before
}

test_only_the_literal_that_differs_changes() {
    check_repair ' +[0-9a-f]+:→e59f0004 →ldr→r0, \[pc, #4\].*~' \
        '  80:→e59f0008 →ldr→r0, [pc, #8]→@ 90~' ' +[0-9a-f]+:→e59f0008 →ldr→r0, \[pc, #8\].*~'
    check_repair '0+9004 <[^>]*> vpt.i8~' '00010000 <f+4> vpt.i16~' '0+10000 <[^>]*> vpt.i16~'
    check_repair '0+ <start>:~' '00000010 <start>:~' '0+10 <start>:~'
    check_repair '.*R_ARM_ABS32.*~' '10 0102 R_ARM_JUMP_SLOT 0 foo~' '.*R_ARM_JUMP_SLOT.*~'
    check_repair 'word e59f.... here~' 'word e51f1234 here~' 'word e51f.... here~'
    check_repair '.*:→e28cca.* →add ip~' '80:→e29cca08 →adds ip~' '.*:→e29cca.* →adds ip~'
    check_repair 'the size is 0x10.*~' 'the size is 0x2000 bytes~' 'the size is 0x2000.*~'
    check_repair '.*→nop~' '80:→e1a0 →mov→r0, r1~' '.*→mov→r0, r1~'
}

test_a_class_that_no_longer_fits_becomes_literal() {
    check_repair 'size [0-9]+ at [0-9]+~' 'size 1c at 20~' 'size 1c at [0-9]+~'
}

test_both_byte_orders_change() {
    check_repair 'data (00000102|02010000) end~' 'data 03010000 end~' 'data (00000103|03010000) end~'
}

test_lines_that_swap_places_keep_their_patterns() {
    check_repair 'data (0102|0201) end~one~two~three~data (0304|0403) end~' \
        'data 0304 end~one~two~three~data 0102 end~' 'data (0304|0403) end~one~two~three~data (0102|0201) end~'
    check_lacks stdout Review
}

test_byte_orders_of_other_shapes() {
    check_repair ' 20 (0400a0e1 00000000|e1a00004 00000000)  .*~' ' 20 0400a0e1 10000000  ..~' \
        ' 20 (0400a0e1 10000000|e1a00004 00000010)  .*~'
    check_has stdout '^  e:1: an alternative changed$'
    check_repair '(3c 40 10 02|02 10 40 3c) lis~' '3c 40 10 03 lis~' '(3c 40 10 03|03 10 40 3c) lis~'
    check_repair '(e8 4b .. 08|08 .. 4b e8) ld~' '18 77 4b e8 ld~' '(e8 4b .. 18|18 .. 4b e8) ld~'
    check_repair '(01000200|00010002)~' '01000700~' '(01000700|00010007)~'
}

test_only_the_branch_that_matched_changes() {
    check_repair 'size (1000|2468) end~' 'size 2460 end~' 'size (1000|2460) end~'
    check_refused 'size (10|20) end~' 'size 30 end~' 'which alternative'
    check_refused 'size (4|8) end~' 'size 264 end~' 'which alternative'
    check_refused 'size (4|8|10) end~' 'size 1c end~' 'which alternative'
    # The other lines show which branch is this target's.
    check_repair 'class (ELF32|ELF64)~size (10|20) end~' 'class ELF64~size 30 end~' \
        'class (ELF32|ELF64)~size (10|30) end~'
    check_repair 'call( <first>)? end~' 'call <firmer> end~' 'call( <firmer>)? end~'
}

test_a_wildcard_stays_in_its_column() {
    check_repair '\.bss +[0-9a-f]+  2\*\*[0-9]+  ALLOC~' '.bss 0040  8  ALLOC~' \
        '\.bss +[0-9a-f]+  [0-9]+  ALLOC~'
    check_repair '.*: error: .*: clash of kinds 1/2~' 'ld: error: clash of kinds one and two~' \
        '.*: error: clash of kinds one and two~'
    check_repair 'link +[1-9][0-9]* +0 .*~' 'link  5   4096 4~' 'link +[1-9][0-9]* +4096 .*~'
    check_repair '.* 0 end~' '1 0 4 end~' '.* 4 end~'
    check_repair '0+10 0+20 .*~' '0014 0028 0010 0020~' '0+14 0+28 .*~'
    check_repair 'top~[0-9a-f]+~' 'top~0: 000020b0 .got~' 'top~0: [0-9a-f]+ \.got~'
    check_refused '6c e1a00000.*nop.*~' '6c e1a00000 wait_here @ (mov r0)~' 'which field'
    check_refused '0x[0-9a-f]+ +[0-9a-f]+ +[0 ]+ end~' '0x10 00a00408 00000004 00000004   end~' 'which field'
    check_refused 'at .* 10 .*~' 'at 1 14 18 2~' 'which field'
}

test_a_reworded_message_keeps_its_names_free() {
    check_repair '.*:5: Error: .*not allowed.*~' "a.s:5: Error: wrong width for \`ldr2'~" \
        '.*:5: Error: .*wrong width.*~'
    check_has stdout 'e:1: a word changed'
    check_repair '.*: Warning: .*too far.*~' 'a.s:1: Warning: offset exceeds r12 range~' \
        '.*: Warning: .*offset exceeds.*~'
    check_repair '.*: Error: .*bad operand.*~' 'a.s:1: Error: a wrong operand here~' \
        '.*: Error: .*wrong operand.*~'
}

test_padding_and_free_digits_stay() {
    check_repair '0+00c <[^>]*> add~' '00000010 <f> add~' '0+010 <[^>]*> add~'
    check_repair '0+1000 T f~' '80001000 T f~' '0*80001000 T f~'
    check_repair '0+001[0-9a-f]+ T f~' '00000002004 T f~' '0+002[0-9a-f]+ T f~'
    check_repair '.*1c: add~' '8020: add~' '.*20: add~'
    check_repair '[0-9a-f]+[048c] T f~' '1002 T f~' '[0-9a-f]+2 T f~'
    check_has stdout 'e:1: a wildcard no longer fits'
    check_repair 'b8( 00){2} mov~' 'b8 01 00 mov~' 'b8 01 00 mov~'
    check_repair 'nop {r0}~' 'nop {0}~' 'nop \{0}~'
    check_repair '0+004 <.*> nop~0+008 <.*> nop~' '00000004 <f> nop~00000008 <g> nop~0000000c <h> ret~' \
        '0+004 <.*> nop~0+008 <.*> nop~0+00c <.*> ret~'
}

test_a_new_line_never_pins_its_neighbours_value() {
    check_repair 'top~.*: \.word .*~end~' 'top~10: .word 1234~14: .word 5678~end~' \
        'top~.*: \.word .*~.*: \.word .*~end~'
    check_repair 'top~.*~end~' 'top~one~two~end~' 'top~.*~.*~end~'
    check_has stdout 'all wildcards'
    check_refused 'top~.*~end~' 'top~1~2~3~4~5~6~end~' 'which of several lines'
    check_repair 'hook A at 0x.*~' 'hook A at 0x55aa01~hook A2 at 0x55aa02~' \
        'hook A at 0x.*~hook A2 at 0x.*~'
}

test_a_skips_target_is_followed_or_refused() {
    check_repair 'top~#...~0+10 0+20~#pass~' 'top~x y~0074 0088~z~' 'top~#...~0+74 0+88~#pass~'
    check_repair 'top~#...~. T bar~#pass~' 'top~1 T _end~2 T baz_1~' 'top~#...~. T baz_1~#pass~'
    check_refused '#...~size 10~#pass~' 'size 14~size 18~' 'which line'
    check_refused '.*: +file format .*~Disassembly of section .text:~#...~.*blx.*~#pass~' \
        'a.o:     file format elf~Disassembly of section .text:~0: nop~' 'next to nothing'
    check_has stdout '^e:4: '
}

test_a_like_line_is_not_taken_for_a_skips_target() {
    check_repair '#...~0+10 A foo~#pass~' '0010 a foo~0114 A foo~' '#...~0+114 A foo~#pass~'
    check_refused '#...~0+10 A foo~#pass~' '0010 a foo~0010 A b_new~' 'which line'
    check_refused '#...~Symbols in .symtab: [0-9]+ entries~Num Name~#pass~' \
        'Symbols in .dynsym: 2 entries~Num Name~Symbols in .symtab: 3 entzq~Num Name~' 'which line'
    check_refused '#...~.*COMPRESSED~ +ZLIB, [0-9]+~#pass~' \
        '1 COMPRESSED~ ZLzq, 30~two~2 COMPRESSED~ ZLIB, 50~' 'which line'
    check_refused '#...~[0-9]+: GLOBAL edata~#pass~' 'a5: GLOBAL edata~6: GLOBAL fdata~' 'which line'
    check_repair '#...~LOAD[ 0-9]+ R [ 0-9]+~LOAD[ 0-9]+ E [ 0-9]+~' \
        'top~LOAD 1020 3040 5060 zq 7080~LOAD 8 E 8~' '#...~LOAD[ 0-9]+ zq [ 0-9]+~LOAD[ 0-9]+ E [ 0-9]+~'
}

test_a_line_that_is_still_there_is_not_given_up() {
    check_repair 'top~#...~. T one~#...~. T two~# why~#...~. D three~#pass~' \
        'top~0 t x~1 D three~2 T one~3 T two~' 'top~# why~#...~. D three~#...~. T one~#...~. T two~#pass~'
    check_has stdout "^  e:4: a skip's target has moved"
    check_repair 'top~#...~head one~body~more~last~#...~end~' 'top~x~body~more~last~head one~y~end~' \
        'top~#...~body~more~last~head one~#...~end~'
    check_repair 'top~#...~head one~body~more~last~#...~end~' 'top~x~body~more~last~y~head one~end~' \
        'top~#...~body~more~last~#...~head one~end~'
    check_refused 'top~#...~head one~body~more~last~#...~end~' 'top~x~body~more~last~y~head one~z~end~' 'which line'
    check_repair 'top~#...~. D one~#...~. T two~#...~. T three~#...~' 'top~1 T two~2 T three~3 D one~' \
        'top~#...~. T two~#...~. T three~#...~. D one~#...~'
    check_refused 'top~#...~.* \.abc .*~#...~.* \.abc .*~#pass~' 'top~1 .xyz A~2 .abc B~' 'which line'
    check_refused '#...~Symbols in .symtab:~#...~1 IFUNC GLOBAL foo~#pass~' \
        'Symbols in .dynsym:~1 IFUNC GLOBAL foo~Symbols in .symtab:~1 FUNC WEAK f~' 'which line'
}

test_a_tools_own_trouble_is_no_expectation() {
    local line
    for line in 'a.s:1: Internal error in f at x.c:1.' 'ld: BFD 2.44 assertion fail elf.c:1' \
        '==1==ERROR: AddressSanitizer: heap-use-after-free' 'x.c:1:2: runtime error: shift' \
        'ld: cannot find b.o: No such file or directory'; do
        check_refused 'first~.*: Error: old~' "first~$line~" 'a tool'
        check_refused 'size 1~#pass~' "size 2~$line~" 'a tool'
    done
    check_repair 'cannot find a: No such file.*~' 'cannot find b: No such file or directory~' \
        'cannot find b: No such file.*~'
}

test_this_machine_and_this_day_are_never_written() {
    mkdir -p "$TMPDIR/lib"
    check_repair 'a~' "a~./ld-new: failed~LOAD $TMPDIR/lib/crt.o~made $(date +%Y)-01-02 03:04:05~" \
        'a~.*: failed~LOAD .*/crt\.o~made .*~'
    check_repair 'a~' 'a~/lib/ld.so of 1999-01-02~' 'a~/lib/ld\.so of 1999-01-02~'
}

test_the_review_list_has_only_what_needs_a_reader() {
    check_repair 'size 10~add r0~' 'size 14~add r0~' 'size 14~add r0~'
    check_lacks stdout Review
    check_repair 'size 10~gone for good~add r0~the end~' 'size 14~add r1~the end~' \
        'size 14~add r1~the end~'
    check_equal 'Review these:
  e:2: a line was removed or replaced
  e:2: a word changed' "$(tail -n 3 stdout)"
}

test_back_references_stay() {
    check_repair 'a6 cmps (BYTE PTR )si,(\1)?di~' 'a7 cmps BYTE PTR si,BYTE PTR di~' \
        'a7 cmps (BYTE PTR )si,(\1)?di~'
}

test_a_wildcard_does_not_swallow_the_change() {
    check_repair '.*: push r4, lr.*~' '80: push r4~' '.*: push r4~'
}

test_a_new_line_follows_its_neighbours() {
    check_repair ' +[0-9a-f]+:→01 →one.*~# two~ +[0-9a-f]+:→02 →two.*~' \
        '  0:→01 →one~  1:→07 →new→{r0}~  2:→02 →two~' \
        ' +[0-9a-f]+:→01 →one.*~ +[0-9a-f]+:→07 →new→\{r0\}~# two~ +[0-9a-f]+:→02 →two.*~'
    check_repair '0+0 <[^>]*> e1 one~' '0000 <f> e1 one~0004 <f+0x4> e2 two~' \
        '0+0 <[^>]*> e1 one~0+4 <[^>]*> e2 two~'
    check_repair '.*: Error: one~' 'a.s:1: Error: one~a.s:2: Error: two~' \
        '.*: Error: one~.*: Error: two~'
    check_repair '.*~last~' 'first~last~1234~' '.*~last~1234~'
}

test_new_lines_are_literal() {
    check_repair 'a~' 'a~#pass~!b~ # c: d~^$.[]|()?*+{}\~' \
        'a~\#pass~\!b~ \# c: d~\^\$\.\[\]\|\(\)\?\*\+\{\}\\~'
    check_repair 'a~' $'a~\001\377é~' 'a~\x01\xffé~'
}

test_shifted_lines_keep_their_wildcards_and_comments() {
    check_repair '# load~ 0: ldr r0, .*~# add~ 4: add r0, r[0-9]~# jump~ 8: bx +lr~' \
        ' 0: ldr r0, x~ 4: push r4~ 8: add r0, r1~ c: bx  lr~' \
        '# load~ 0: ldr r0, .*~ 4: push r4~# add~ 8: add r0, r[0-9]~# jump~ c: bx +lr~'
}

test_a_moved_line_takes_its_pattern_and_comment_along() {
    check_repair 'top~# one~.* first +symbol~# two~second~third~fourth~' \
        'top~second~third~fourth~10 first  symbol~' \
        'top~# two~second~third~fourth~# one~.* first +symbol~'
}

test_blank_wildcards_keep_the_padding() {
    check_repair '\s*[a-f0-9]+:\s*62 f2\s*vpmadd %xmm2~' ' 1c:→c4 e2       →{vex} vpmadd %xmm2~' \
        '\s*[a-f0-9]+:\s*c4 e2\s*\{vex\} vpmadd %xmm2~'
}

test_a_block_does_not_displace_the_last_checks() {
    check_repair 'a~symbol one~symbol two~#pass~' 'a~b~c~d~e~symbol one~symbol two~z~' \
        'a~b~c~d~e~symbol one~symbol two~#pass~'
}

test_skips() {
    check_repair '#...~symbol foo at 10~#pass~' 'x~symbol foo at 14~y~' '#...~symbol foo at 14~#pass~'
    check_repair 'a~#...~gone~# why~b~' 'a~x~b~' 'a~# why~#...~b~'
    check_repair 'a~#...~gone~#...~b~' 'a~x~b~' 'a~#...~b~'
    check_repair 'a~#...~gone~#pass~' 'a~x~' 'a~#pass~'
    check_repair 'a~#...~gone~lost~#pass~' 'a~x~y~' 'a~#pass~'
    # A last line that changed altogether is still checked.
    check_repair 'a~nop~#pass~' 'a~bx lr~z~' 'a~bx lr~#pass~'
    # The target now matches early, and the new one must not.
    check_repair '#...~entry~one~two~#pass~' 'i~j~k~l~entry~p~q~r~s~t~u~v~entry~one~two~' \
        '#...~v~entry~one~two~#pass~'
    check_refused '#...~[0-9]+ foo one~end~' '1 foo two~2 foo two~end~' 'stop at an earlier line'
}

test_optional_lines_stay() {
    check_repair 'a~#?maybe~size 1~' 'a~size 2~' 'a~#?maybe~size 2~'
}

test_comments_do_not_become_directives() {
    check_repair '#as:~gone~# note: stays~b~' 'b~' '#as:~~# note: stays~b~'
    check_refused '#as:~#...~#name: size 1~b~' '#name: size 2~b~' 'would change its directives'
    printf 'gone\n#\0\nb\n' >e
    check_status 0 dotd match --update e <<<b
    check cmp e <(printf '\n#\0\nb\n')
}

test_line_endings_and_bom_stay() {
    check_repair $'\xef\xbb\xbfa\r~b\r~' 'x~a~b~c~' $'\xef\xbb\xbfx\r~a\r~b\r~c\r~'
    check_repair $'a\rb\r' 'a~x~b~' $'a\rx\rb\r'
    check_repair 'a~b' 'a~b~c~' 'a~b~c'
}

test_refusals() {
    check_refused '#failif~#...~bad~#...~' 'bad~' '#failif'
    check_refused 'a~!bad.*~' 'a~bad one~' 'forbids'
    check_refused 'a~' '~' 'now empty'
    check_refused '#as:~' 'a~' 'no patterns'
    check_refused '#...~symbol~#pass~' '1~2~' 'next to nothing'
    check_refused '#...~.*PLTRELSZ.*~.*PLTREL~.*JMPREL~#pass~' '1 NEEDED~2 RELSZ~' 'next to nothing'
    check_refused '#...~.*PLTRELSZ.*~.*JMPREL~#pass~' 'Dynamic section~Tag Type~' 'next to nothing'
    check_refused 'a~b~(~' 'x~' 'line 3 does not compile'
}

test_record() {
    put e '#objdump: -d~'
    put out "~tmpdir/dump:     file format elf32~~~at $PWD/a.s~"
    check_status 0 dotd match --record e out
    put wanted '#objdump: -d~~.*: +file format .*~~at .*/a\.s~'
    check diff wanted e
    check_status 1 dotd match --record --dry-run 'new é' out
    git apply stdout
    check_status 0 dotd match 'new é' out
}

# check_recorded OUTPUT BODY
check_recorded() {
    rm -f new.d
    put out "$1"
    put wanted "$2"
    check_status 0 dotd match --record new.d out
    check diff wanted new.d
    check_status 0 dotd match new.d out
}

test_a_recorded_body_frees_only_addresses_and_padding() {
    check_recorded '00000010 <f>:~  10:→b510      →push→{r4, lr}~→→→10: R_ARM_ABS32→.data+4~  12:→00 00 ~' \
        '[0-9a-f]+ <f>:~ *[0-9a-f]+:→b510 +→push→{r4, lr}~\s+[0-9a-f]+: R_ARM_ABS32→\.data\+4~ *[0-9a-f]+:→00 00 *~'
    check_recorded "Section '.rel' at offset 0x1c4 has 1 entry:~00000004  00000a02 R_ARM_ABS32   00000000   f~" \
        "Section '\.rel' at offset 0x[0-9a-f]+ has 1 entry:~0+4 +0+a02 R_ARM_ABS32 +0+ +f~"
    check_recorded ' 8000 00000001 02                          .....           ~' ' [0-9a-f]+ 00000001 02  .*~'
    check_recorded "$PWD/a.s: Assembler messages:~$PWD/a.s:3: Error: bad {0}~" \
        '.*: Assembler messages:~.*:3: Error: bad \{0\}~'
}

test_a_recorded_body_follows_its_neighbours() {
    put a.d '#as:~0+ <f>:~[ →]+[a-f0-9]+:[ →]+90[ →]+add.w \{r0\}~'
    put b.d '#as:~0+004 <[^>]*> 90 nop~'
    check_recorded '00000010 <g>:~  10:→01 02   →sub.w→{r1}~00000014 <g+0x4> 03 ret~' \
        '0+10 <g>:~[ →]+[a-f0-9]+:[ →]+01 02[ →]+sub.w[ →]+\{r1\}~0+14 <[^>]*> 03 ret~'
}

test_mode_and_symlink_stay_and_a_second_update_does_nothing() {
    mkdir real
    put real/e 'a~size 1~'
    put out 'a~size 2~'
    chmod 775 real/e
    ln -s real/e link
    umask 077
    check_status 0 dotd match --update link out
    check_has stdout '^updated real/e: line 2 \(1 changed\)$'
    check test -L link
    check_equal 775 "$(stat -c %a real/e)"
    check_equal e "$(ls -A real)"
    local before
    before=$(stat -c '%i %y' real/e)
    check_status 0 dotd match --update link out
    check_equal "$before" "$(stat -c '%i %y' real/e)"
}

test_large_files_in_which_every_line_differs() {
    # Two lines far apart share a word by chance.
    seq 5000 | sed 's/.*/[0-9]+: e1a00000 old.w r&/; 10s/$/ q z/' >e
    seq 5000 | sed 's/.*/7: e1a00000 new.w r&/; 4000s/$/ q z/' >out
    check_status 0 dotd match --update e out
    check diff <(sed 's/^7/[0-9]+/' out) e
}

test_large_files_with_far_apart_blocks() {
    seq 30000 | sed 's/.*/[0-9]+: insn & here/' >e
    seq 30000 | sed 's/.*/7: insn & here/; 4001,4700d' |
        awk '{ print } NR == 20000 { for (i = 0; i < 900; i++) print "7: fresh line" }' >out
    check_status 0 dotd match --update e out
    check_has stdout '\(900 added, 700 removed\)'
}

run_tests
