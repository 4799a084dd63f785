#name: x86-64 PLT gets an FDE of its own
#source: plt.s
#source: framed.s
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER @$srcdir/$subdir/layout.opt
#ld_after_inputfiles: tmpdir/libx.so
#pins-linker: bfd: lld and mold write no unwind data for the PLT
#readelf: -wf

# PLT0 is entered with a return address and an index on the stack, and pushes once more.
#...
.* FDE cie=[0-9a-f]+ pc=0+500000\.\.0+500020
 +DW_CFA_def_cfa_offset: 16
 +DW_CFA_advance_loc: 6 to 0+500006
 +DW_CFA_def_cfa_offset: 24
#pass
