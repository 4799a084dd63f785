#!/usr/bin/env bash
# The ARM suite notices a linker that misbehaves.
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

test_nothing_passes_when_the_linker_writes_nothing() {
    fails_with_linker arm-none-eabi arm 'exit 0'
    check_lacks results.sum '^X?PASS: '
}

test_nothing_passes_when_the_linker_crashes() {
    fails_with_linker arm-linux-gnueabihf arm 'ulimit -c 0; kill -SEGV $$'
    check_lacks results.sum '^X?PASS: '
}

test_ignored_options() {
    needs_option arm-none-eabi arm/iplt-long-stub --long-plt
    needs_option arm-none-eabi arm/iplt-be8 --be8
    needs_option arm-none-eabi arm/iplt-gc --gc-sections
    needs_option arm-none-eabi arm/iplt-shared-symbolic -Bsymbolic
    needs_option arm-none-eabi arm/veneer-pic-arm --pic-veneer
    needs_option arm-none-eabi arm/interwork-v4bx --fix-v4bx
}

# The entry's third word loads from 4 bytes past its slot.
test_plt_entry() {
    local target result
    for target in arm-none-eabi arm-linux-gnueabihf; do
        for result in dump run; do
            catches "$target" arm/iplt-arm-bl .iplt+8 04 "$result"
        done
    done
}

# "bx pc" becomes "bx lr".
test_thumb_stub() {
    catches arm-none-eabi arm/iplt-thumb-b .iplt 08 dump
    catches arm-none-eabi arm/iplt-thumb-b .iplt 08 run
}

test_thumb_bit_in_a_slot() {
    catches arm-none-eabi arm/iplt-thumb-resolver .got 01 dump
    catches arm-none-eabi arm/iplt-thumb-resolver .got 01 run
}

# R_ARM_IRELATIVE, 160, becomes R_ARM_RELATIVE, 23.
test_relocation_type() {
    catches arm-linux-gnueabihf arm/iplt-arm-bl .rel.dyn+4 b7 dump
    catches arm-linux-gnueabihf arm/iplt-arm-bl .rel.dyn+4 b7 run
}

# The second call's blx loses its H bit.
test_interworking_call() {
    catches arm-none-eabi arm/interwork-arm-bl main+8 00000001 dump
    catches arm-none-eabi arm/interwork-arm-bl main+8 00000001 run
}

# The veneer's address is 4 too high, which skips the callee's addition.
test_veneer() {
    catches arm-linux-gnueabihf arm/veneer-thumb-to-arm __far_from_thumb+4 04 dump
    catches arm-linux-gnueabihf arm/veneer-thumb-to-arm __far_from_thumb+4 04 run
}

run_tests
