#name: x86-64 lazy PLT entry, its GOT slot and its relocation
#source: plt.s
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER -z lazy @$srcdir/$subdir/layout.opt
#ld_after_inputfiles: tmpdir/libx.so
#pins-linker: bfd: the PLT's form and place
#run-status: 42
#objdump: -dw
#also-dump: plt-lazy-got.dump readelf -rW -x .got.plt

# PLT0 pushes GOT[1] and jumps through GOT[2]: 0x530008 - 0x500006 and 0x530010 - 0x50000c.
#...
 +500000:	ff 35 02 00 03 00 +	push .*
 +500006:	ff 25 04 00 03 00 +	jmp .*
# The entry jumps through GOT[3], 0x530018 - 0x500016, then pushes relocation 0 for PLT0.
#...
0+500010 <first@plt>:
 +500010:	ff 25 02 00 03 00 +	jmp .*
 +500016:	68 00 00 00 00 +	push .*
 +50001b:	e9 e0 ff ff ff +	jmp +500000 .*
# 0x500010 - 0x510005 = -0xfff5.
#...
 +510000:	e8 0b 00 ff ff +	call +500010 <first@plt>
#pass
