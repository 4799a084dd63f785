#name: ELF script: SORT_BY_NAME orders input sections
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T $srcdir/$subdir/script-sort.ld
#xfail-linker: mold: has no SECTIONS or MEMORY command
#nm: -B

#...
0+20000 D part_a
0+20004 D part_b
0+20008 D part_c
#pass
