#!/usr/bin/env bash
# The XCOFF suite notices a linker that misbehaves. Words are big-endian, so each offset here
# is that of a word's last byte.
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

aix=powerpc-ibm-aix7.2

test_nothing_passes_when_the_linker_writes_nothing() {
    fails_with_linker $aix xcoff 'exit 0'
    check_lacks results.sum '^X?PASS: '
}

test_nothing_passes_when_the_linker_crashes() {
    fails_with_linker $aix xcoff 'ulimit -c 0; kill -SEGV $$'
    check_lacks results.sum '^X?PASS: '
}

test_ignored_options() {
    needs_option $aix xcoff/gc-off-32 -bnogc
    needs_option $aix xcoff/initfini-64 '-binitfini:*'
    needs_option $aix xcoff/gc-export-64 '-bE:*'
    needs_option $aix xcoff/export-full-32 -bexpfull
}

test_toc_entry() {
    catches $aix xcoff/toc-entries-32 .data+0x27 08 dump
    catches $aix xcoff/toc-entries-64 .data+0x37 08 dump
}

test_toc_offset_in_code() {
    catches $aix xcoff/toc-merged-32 .text+15 04 dump
    catches $aix xcoff/toc-large-carry-64 .text+3 03 dump
}

test_descriptor_code_address() {
    catches $aix xcoff/descriptor-32 .data+0x13 08 dump
    catches $aix xcoff/descriptor-64 .data+0x1f 08 dump
}

test_descriptor_toc_anchor() {
    catches $aix xcoff/descriptor-32 .data+7 08 dump
    catches $aix xcoff/descriptor-64 .data+15 08 dump
}

# The stub saves r2 in the wrong place.
test_glink_stub() {
    catches $aix xcoff/glink-32 .text+19 04 dump
    catches $aix xcoff/glink-64 .text+19 08 dump
}

test_rtinit_function() {
    catches $aix xcoff/initfini-32 .data+0x13 10 dump
    catches $aix xcoff/initfini-64 .data+0x1f 18 dump
}

run_tests
