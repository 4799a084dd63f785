#name: ELF script: false ASSERT fails the link with its message
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T $srcdir/$subdir/script-assert.ld
#xfail-linker: mold: has no SECTIONS or MEMORY command
#error: the parts are too big
