#!/usr/bin/env bash
# The suites for ELF and PE notice when one word of a linked file is wrong.
# shellcheck source=lib.sh
source "$(dirname "$0")/lib.sh"

test_x86_64_plt_entry() {
    catches x86_64-linux-gnu x86-64/plt-lazy first@plt+2 08 dump
    catches x86_64-linux-gnu x86-64/plt-lazy first@plt+2 08 run
}

test_x86_64_lazy_got_slot() {
    catches x86_64-linux-gnu x86-64/plt-lazy .got.plt+24 10 dump
}

test_x86_64_relaxed_tls_offset() {
    catches x86_64-linux-gnu x86-64/tls-gd-to-le _start+12 04 dump
    catches x86_64-linux-gnu x86-64/tls-gd-to-le _start+12 04 run
}

test_x86_64_ifunc_resolver_address() {
    catches x86_64-linux-gnu x86-64/ifunc-static .rela.plt+16 08 dump
    catches x86_64-linux-gnu x86-64/ifunc-static .rela.plt+16 08 run
}

test_ppc64_toc_entry() {
    catches powerpc64-linux-gnu ppc64/toc-entry .got+7 04 dump
    catches powerpc64le-linux-gnu ppc64/toc-entry .got+0 04 run
}

test_ppc64_elfv1_descriptor() {
    catches powerpc64-linux-gnu ppc64-v1/descriptor .opd+14 01 dump
}

# The fifth word of _start follows its call. This turns "ld r2,24(r1)" into "ld r2,16(r1)".
test_ppc64_elfv2_restore_of_r2() {
    catches powerpc64le-linux-gnu ppc64-v2/plt-stub _start+16 08 dump
    catches powerpc64le-linux-gnu ppc64-v2/plt-stub _start+16 08 run
}

test_unwind_search_table_row() {
    catches x86_64-linux-gnu unwind/search-table .eh_frame_hdr+20 10 run
    catches s390x-linux-gnu unwind/search-table .eh_frame_hdr+27 04 run
}

# After a CIE of 20 bytes, an FDE has its function's address at offset 8.
test_unwind_fde_address() {
    catches aarch64-linux-gnu unwind/fde-ranges .eh_frame+28 04 dump
}

test_portable_data_relocation_on_every_elf_target() {
    local target
    for target in arm-none-eabi arm-linux-gnueabihf \
        {x86_64,i686,aarch64,powerpc,powerpc64,powerpc64le,riscv64,s390x,mips}-linux-gnu; do
        catches "$target" elf/address-forms pointer 0404040404040404 run
    done
}

# With the wrong number of buckets, the loader looks for each symbol in the wrong chain.
test_dynamic_hash_table() {
    catches riscv64-linux-gnu dynamic/hash-sysv .hash+0 01 run
}

test_aarch64_plt_entry() {
    catches aarch64-linux-gnu aarch64/plt callee@plt+4 0004 dump
}

test_c_constructor_pointer() {
    catches aarch64-linux-gnu c/hello-dynamic .init_array 00000040 run
}

test_pe_base_relocation() {
    catches x86_64-w64-mingw32 pe/base-relocations .reloc+8 04 dump
}

run_tests
