#name: ELF script: ALIGN, SIZEOF and ADDR give the layout's numbers
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T $srcdir/$subdir/script-arithmetic.ld
#xfail-linker: mold: has no SECTIONS or MEMORY command
#nm: -B

# Three words end at 0x2000c, and (2 + 12) << 1 is 0x1c.
#...
0+20100 [ADT] value_aligned
0+2000c [AD] value_end
0+1c A value_precedence
#pass
