#name: ELF script: /DISCARD/ drops a section and its symbols
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T $srcdir/$subdir/script-discard.ld
#xfail-linker: mold: has no SECTIONS or MEMORY command
#nm: -B

# No part_b, and no gap where it was.
#...
0+20004 D part_a
0+20000 D part_c
#pass
