#name: ELF script: MEMORY regions fill independently
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T $srcdir/$subdir/script-memory.ld
#xfail-linker: mold: has no SECTIONS or MEMORY command
#nm: -B

#...
0+20000 D part_a
0+50000 D part_b
0+20004 D part_c
#pass
