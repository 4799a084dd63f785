#name: ELF script: section goes at its address, in input order
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T $srcdir/$subdir/script-address.ld
#xfail-linker: mold: has no SECTIONS or MEMORY command
#nm: -B

# The source has b, c and a, of four bytes each.
#...
0+20008 D part_a
0+20000 D part_b
0+20004 D part_c
#pass
