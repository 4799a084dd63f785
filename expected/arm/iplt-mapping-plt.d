#name: ARM iplt: mapping symbols tell .plt from .iplt
#source: ifuncs.s
#source: iplt-imports.s --defsym UNTYPED=1
#as: -march=armv7-a
#ld: --section-start=.plt=0x18000 --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#build-library: libimports.so iplt-imports-library.s -- -shared -soname libimports.so
#ld_after_inputfiles: tmpdir/libimports.so
#nm: -n --special-syms
#pins-linker: bfd: the layout of .iplt and .got

# The PLT's header is four instructions and a word. An import's entry follows it, even if the symbol
# has no type. .iplt has no header.
#...
00018000 t \$a
00018010 t \$d
00018014 t \$a
00020000 t \$a
00030000 .*
#pass
