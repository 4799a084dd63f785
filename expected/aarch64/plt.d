#name: AArch64 PLT entry loads its slot and leaves the slot's address in x16
#source: caller.s
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER @$srcdir/$subdir/layout.opt
#ld_after_inputfiles: tmpdir/libx.so
#pins-linker: bfd: the PLT's place
#run-status: 42
#objdump: -dw

# After a 32-byte header. The slot is GOT[3], 0x30 pages on; the call's offset is -0xffe0.
#...
 +500020:	90000190 	adrp	x16, 530000 .*
 +500024:	f9400e11 	ldr	x17, \[x16, #24\]
 +500028:	91006210 	add	x16, x16, #0x18
 +50002c:	d61f0220 	br	x17
#...
 +510000:	97ffc008 	bl	500020 <callee@plt>
#pass
