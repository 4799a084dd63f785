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
    check_status 0 dotd match e out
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
