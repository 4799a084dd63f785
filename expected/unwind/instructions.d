#name: unwind CFI instructions pass through the link
#source: program.s
#source: instructions.s
#as: $ABI_ASFLAGS
#ld: -static @$srcdir/$subdir/layout.opt
#xfail-linker: mold arm*-*-*: mold 1.10 does not relocate .eh_frame on ARM
#readelf: -wf

# The rules change 8 bytes in, and again 0x400 bytes later.
#...
.* FDE cie=0+ pc=0*20000000\.\.0*20000410
#...
 +DW_CFA_advance_loc: 8 to 0*20000008
 +DW_CFA_def_cfa_offset: 32
 +DW_CFA_offset: r3 (\(.*\) )?at cfa-16
 +DW_CFA_advance_loc2: 1024 to 0*20000408
 +DW_CFA_restore: r3( \(.*\))?
#pass
