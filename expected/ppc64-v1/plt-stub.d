#name: PowerPC64 ELFv1 PLT stub loads a descriptor and the caller restores r2
#source: plt.s
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER -z now @$srcdir/$subdir/layout.opt
#ld_after_inputfiles: tmpdir/libx.so
#pins-linker: bfd: the stub's form
#run-status: 42
#objdump: -d --no-show-raw-insn

# The slot follows 24 reserved bytes: 0x10300018 - 0x10208000 = (16 << 16) - 32744.
#...
 +[0-9a-f]+:	std +r2,40\(r1\)
 +[0-9a-f]+:	addis +r11,r2,16
 +[0-9a-f]+:	ld +r12,-32744\(r11\)
 +[0-9a-f]+:	mtctr +r12
 +[0-9a-f]+:	ld +r2,-32736\(r11\)
 +[0-9a-f]+:	bctr
#...
 +[0-9a-f]+:	bl +[0-9a-f]+ <.*plt_call\.callee>
 +[0-9a-f]+:	ld +r2,40\(r1\)
#pass
