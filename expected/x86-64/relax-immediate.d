#name: x86-64 GOT load becomes an immediate and moves its REX bit
#source: load.s
#source: library.s
#as: $ABI_ASFLAGS
#ld: -static @$srcdir/$subdir/layout.opt
#pins-linker: bfd: lld and mold use lea here too
#run-status: 42
#objdump: -dw

# r9 moves from ModRM's reg field to r/m, so REX.R (4c) must become REX.B (49).
#...
 +510000:	49 c7 c1 00 00 54 00 +	mov +\$0x540000,%r9
#pass
