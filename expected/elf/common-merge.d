#name: ELF common symbols merge to the largest size and strictest alignment
#source: empty-program.s
#source: common-small.s
#source: common-large.s
#as: $ABI_ASFLAGS
#ld: -static
#xfail-linker: mold: takes the first common symbol's size, not the largest
#nm: -S

# Size 0x240 from one object, alignment 0x100 from the other.
#...
[0-9a-f]+00 0+240 [Bb] shared_block
#pass
