#name: ELF script: input section goes to the first pattern that matches
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T $srcdir/$subdir/script-first-match.ld
#xfail-linker: mold: has no SECTIONS or MEMORY command
#nm: -B

#...
0+30004 D part_a
0+30000 D part_b
0+20000 D part_c
#pass
