#name: ELF script: full region is an error that gives the excess
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T $srcdir/$subdir/script-memory-overflow.ld
#xfail-linker: mold: has no SECTIONS or MEMORY command
#error: region .tiny.:? overflowed by 4 bytes
