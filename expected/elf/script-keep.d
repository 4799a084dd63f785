#name: ELF script: KEEP saves a section from garbage collection
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T $srcdir/$subdir/script-keep.ld --gc-sections
#xfail-linker: mold: has no SECTIONS or MEMORY command
#nm: -B

# part_b would be between these.
#...
0+20004 D part_a
0+20000 D part_c
#pass
