#!/usr/bin/env bash
# scripts/mutate: which mutants it makes, and what it says of them.
# shellcheck source=../lib.sh
source "$(dirname "$0")/../lib.sh"

mutate() {
    "$DOTD_SOURCE/scripts/mutate" --dotd "$DOTD_BUILD/dotd" "$@"
}

# Lists the mutants of the C on standard input, as the only file of a release named "sample".
list_sample() {
    mkdir -p cache/src/binutils-sample/bfd
    cat >cache/src/binutils-sample/bfd/sample.c
    DOTD_CACHE=$PWD/cache mutate --release sample --list native "$1" sample.c
}

test_the_mutants_of_a_topic() {
    check_status 0 list_sample toc <<'END'
int
elsewhere (int a, int b)
{
  int size = 4;
  if (a && (b || !size))
    toc = a ? SMALL : b;
  else
    b = 7;
  /* Count the TOC's entries.  */
  while (a--)
    BFD_ASSERT (a != 1);
  puts ("if (1) {");
  return 0;
}
END
    check diff - stdout <<'END'
bfd/sample.c:5: elsewhere: always true: a && (b || !size)
bfd/sample.c:5: elsewhere: always false: a && (b || !size)
bfd/sample.c:5: elsewhere: always true: a
bfd/sample.c:5: elsewhere: always true: (b || !size)
bfd/sample.c:5: elsewhere: always false: b
bfd/sample.c:5: elsewhere: always false: !size
bfd/sample.c:6: elsewhere: dropped: toc = a ? SMALL : b;
bfd/sample.c:6: elsewhere: always true: a
bfd/sample.c:6: elsewhere: always false: a
bfd/sample.c:6: elsewhere: SMALL negated: toc = a ? SMALL : b;
bfd/sample.c:10: elsewhere: always false: a--
END
}

test_a_function_that_cannot_be_parsed_is_named() {
    check_status 0 list_sample toc <<'END'
void
broken_toc (void)
{
#if A
  if (a) {
#else
  if (b) {
#endif
  }
}
void
sound_toc (void)
{
  work ();
}
END
    check_has stderr 'cannot parse broken_toc'
    check_equal 'bfd/sample.c:14: sound_toc: dropped: work ();' "$(<stdout)"
}

test_nothing_to_measure_is_an_error() {
    check_status 2 list_sample absent <<<'int toc;'
    check_has stderr 'no code in bfd/sample.c matches absent'
    check_status 2 list_sample '(' <<<'int toc;'
    check_has stderr 'not a regex'
    check_status 2 mutate --list native toc absent.c
    check_has stderr 'absent\.c'
}

# One build serves every run here.
test_a_measurement() {
    local xcoff=$DOTD_SOURCE/expected/xcoff
    local on=(--work 'work folder' powerpc-ibm-aix7.2 '^xcoff_reloc_type_toc$' coff-rs6000.c)
    local high='dropped: \*relocation = \(\(\*relocation \+ 0x8000\)'
    local offset='dropped: \*relocation = val - '
    check_status 2 mutate "${on[@]}" --survivors
    check_has stderr 'needs an earlier run'

    # This test reads .data only, so it misses a wrong offset in the code, which has no R_TOCU.
    check_status 0 mutate "${on[@]}" --suite "$xcoff/toc-addend-32.d"
    check_has stdout "^bfd/coff-rs6000\.c:[0-9]+: xcoff_reloc_type_toc: $high.*, unreached\]"
    check_has stdout 'true: rel->r_type == R_TOCU .*, unnoticed, changes .*toc-addend-32\.d\]'
    check_has stdout 'always true: rel->r_type == R_TOCL .*, no effect\]'

    check_status 0 mutate "${on[@]}" --suite "$xcoff/toc-large-32.d" --survivors
    check_lacks stdout "$high|$offset|always true: rel->r_type == R_TOCU"
    check_has stdout 'always true: rel->r_type == R_TOCL .*, no effect\]'
    local all noticed
    read -r _ all noticed _ < <(tail -n 1 stdout)
    check_equal "$(mutate "${on[@]}" --list | wc -l)" "$all"
    check_equal "$((all - noticed))" "$(grep -c '^bfd/' stdout)"

    # A test that always fails must not seem to notice every mutant.
    printf '#source: empty.s\n#ld:\n#error: never\n' >failing.d
    : >empty.s
    check_status 2 mutate "${on[@]}" --suite failing.d
    check_has stderr '^FAIL: '
}

# The code is in a header, and FILHDR looks like a constant but is a type.
test_a_header_with_mutants_that_do_not_compile() {
    check_status 0 mutate --work work powerpc-ibm-aix7.2 'o_toc|^FILHDR$' coffswap.h \
        --suite "$DOTD_SOURCE/expected/xcoff/toc-header-32.d"
    check_has stdout '^[1-9][0-9]* mutants do not compile'
    check_has stdout 'dropped: H_PUT_64 .*o_toc.*, unreached\]'
    check_lacks stdout 'dropped: H_PUT_32 .*o_toc'
}

run_tests
