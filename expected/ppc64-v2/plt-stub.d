#name: PowerPC64 ELFv2 PLT stub passes r12 and the caller restores r2
#source: caller.s
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER @$srcdir/$subdir/layout.opt
#ld_after_inputfiles: tmpdir/libx.so
#pins-linker: bfd: the stub's form
#run-status: 42
#objdump: -d --no-show-raw-insn
#also-dump: plt-slot.dump readelf -rW

# The slot follows 16 reserved bytes: 0x10300010 - 0x10208000 = (16 << 16) - 32752.
#...
 +[0-9a-f]+:	std +r2,24\(r1\)
 +[0-9a-f]+:	addis +r12,r2,16
 +[0-9a-f]+:	ld +r12,-32752\(r12\)
 +[0-9a-f]+:	mtctr +r12
 +[0-9a-f]+:	bctr
#...
 +[0-9a-f]+:	bl +[0-9a-f]+ <.*plt_call\.callee>
 +[0-9a-f]+:	ld +r2,24\(r1\)
#pass
