#name: ELF script: KEEP saves a section from garbage collection
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T script-keep.ld --gc-sections
#nm: -B

# part_b would be between these.
#...
0+20004 D part_a
0+20000 D part_c
#pass
