#name: ELF common symbols merge to the largest size and strictest alignment
#source: empty-program.s
#source: common-small.s
#source: common-large.s
#as: $ABI_ASFLAGS
#ld: -static
#nm: -S

# Size 0x240 from one object, alignment 0x100 from the other.
#...
[0-9a-f]+00 0+240 B shared_block
#pass
