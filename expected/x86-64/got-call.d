#name: x86-64 call through the GOT needs no PLT entry
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER @$srcdir/$subdir/layout.opt
#ld_after_inputfiles: tmpdir/libx.so
#pins-linker: bfd: the GOT's layout
#run-status: 42
#objdump: -dwR

# 0x520000 - 0x510006.
#...
 +510000:	ff 15 fa ff 00 00 +	call +\*0xfffa\(%rip\) +# 520000 <first(@Base)?>
#pass
