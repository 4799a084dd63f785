#name: x86-64 IBT PLT entries start with endbr64
#source: plt.s
#as: $ABI_ASFLAGS
#build-library: libx.so library.s -- -shared -soname libx.so
#ld: --dynamic-linker $INTERPRETER -z ibtplt @$srcdir/$subdir/layout.opt
#ld_after_inputfiles: tmpdir/libx.so
#pins-linker: bfd: the PLT's form and place
#objdump: -dw

# Both the lazy half and the half that is called are reached by indirect branches.
#...
 +500010:	f3 0f 1e fa +	endbr64
 +500014:	68 00 00 00 00 +	push .*
#...
[0-9a-f]+ <first@plt>:
 +[0-9a-f]+:	f3 0f 1e fa +	endbr64
 +[0-9a-f]+:	.*jmp +\*0x[0-9a-f]+\(%rip\) +# 530018 .*
#pass
