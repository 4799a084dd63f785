#!/bin/bash
# "dotd match" and "dotd lint": exit statuses and what they print.
# shellcheck source=../lib.sh
source "$(dirname "$0")/../lib.sh"

# explain EXPECTATION OUTPUT: both with backslash escapes. They must differ.
explain() {
    printf '%b' "$1" >e
    printf '%b' "$2" >out
    check_status 1 dotd match e out
}

test_statuses() {
    echo 'a+' >e
    check_status 0 dotd match e <<<aa
    check_status 1 dotd match e - <<<b
    check_status 2 dotd match e missing
    check_status 2 dotd match missing e
    check_status 2 dotd match
    printf 'a\n\n(b\n' >e
    check_status 2 dotd match e <<<$'a\nb'
    check_has stderr 'e:3: bad regex: \( is never closed'
}

test_files_as_editors_save_them() {
    printf '\xef\xbb\xbf#name: x\r\na\r\nb' >e
    check_status 0 dotd match e <<<$'a\nb'
    printf '\xff\xfe#\0\n\0' >e
    check_status 2 dotd match e <<<a
    check_has stderr 'e:1: .*UTF-16'
}

test_a_changed_line_is_marked() {
    explain '#as: -g\n\none\n# the load\n#-----\ntwo\nthree\nfour\nldr r[0-9], 16\n' \
        'one\ntwo\nthree\nfour\nldr r1, 12\n'
    check diff - stdout <<'END'
e:9: 1 changed, at output line 5
  # the load
  three
  four
- ldr r[0-9], 16
+ ldr r1, 12
           ^
END
}

test_white_space_is_called_out() {
    explain 'mov\tr0\n' 'mov r0\n'
    check_has stdout '^     \^ only white space differs'
    explain 'mov\n' 'mov \n'
    check_has stdout 'only white space differs'
}

test_a_lost_skip_shows_the_closest_line() {
    explain '#...\n.* GLOBAL foo_bar\n#pass\n' 'x\n1 LOCAL other\n2 GLOBAL foo_baz\ny\n'
    check_has stdout 'closest is output line 3'
    check_has stdout '^\+ 2 GLOBAL foo_baz'
    explain 'first\nsecond\n#...\nfirst\n' 'first\nsecond\n'
    check_has stdout 'out of order, at output line 1'
}

test_failif_shows_the_forbidden_lines() {
    explain '#failif\n#...\n.*TEXTREL.*\n#...\n' 'a\n (TEXTREL) 0\nb\n'
    check_has stdout '^e:3: #failif forbids output line 2'
    check_has stdout '^\+  \(TEXTREL\) 0'
}

test_control_bytes_are_spelt_out() {
    explain 'a\n' 'a\0\033[2J\xff\n'
    check_has stdout '^\+ a\\x00\\x1b\[2J\\xff$'
}

# check_finding TEXT REGEX
check_finding() {
    printf '%b' "$1" >t.d
    check_status 1 dotd lint t.d
    check_has stdout "^t.d:$2"
    check_equal 1 "$(wc -l <stdout)"
}

test_lint_faults() {
    check_finding 'a\nmv || nop\n' '2: an empty branch'
    check_finding 'format (a)|(b)\n' '1: .*unanchored'
    check_finding '#error: a|\n' '1: an empty branch'
    check_finding '#failif\nbad\n#...\n' '1: without an opening'
    check_finding '#failif\n#...\nbad\n' '1: without a closing'
    check_finding 'a\n#..\n' '2: .*marker is "#\.\.\."'
    check_finding 'a\n#PASS\n' '2: .*marker is "#pass"'
    check_finding 'a\n#pass \n' '2: .*marker is "#pass"'
    check_finding 'a\n#...\n#pass\n' '3: .*not a marker'
    check_finding '#not-target: a\n' '1: .*"notarget:"'
    check_finding 'a\n#pass\n# fine\nb\n' '4: nothing after'
    check_finding '#error: x\n\na\n' '3: .*expects an error'
    check_finding '#warning: x\n\na\n' '3: .*no dump program'
    check_finding '#dump: other.d\n\na\n' '3: .*another file'
    check_finding 'a\n[b\n' '2: bad regex'
    check_finding '#ld:\n#error: (a\n' '2: bad regex'
}

test_lint_folders() {
    mkdir -p suite/{one,two}
    printf '#name: same\n#map: a.map\n' | tee suite/one/{a,b}.d >suite/two/a.d
    echo '(' | tee suite/one/{a.map,c.rd,script.ld} >suite/one/a.s
    check_status 1 dotd lint suite
    check_has stdout '^suite/one/b.d:1: a.d has the same name'
    check_has stdout '^suite/one/a.map:1: bad regex'
    check_has stdout '^suite/one/c.rd:1: bad regex'
    check_equal 3 "$(wc -l <stdout)"
    mkdir empty
    check_status 2 dotd lint empty
    check_status 2 dotd lint missing
}

test_lint_is_quiet_on_sound_files() {
    printf '%s\n' '#objdump: -d' '#warning: a|b' '#also-dump: x nm' '' '(a|b) \|\| [|]' 'a.*|.*b' \
        'a$|^b' '#...' '' '#?x' '# passes' '#pass' '# end' >a.d
    printf '#failif\n#...\nbad\n#pass\n' >b.d
    printf '#error_output: c.d\n\nmessage\n' >c.d
    check_status 0 dotd lint . "$DOTD_SOURCE/expected"
    check test ! -s stdout
}

run_tests
