#name: ARM iplt: an IFUNC whose address is taken is exported as its entry
#source: ifuncs.s
#source: iplt-arm-movw.s
#source: start-dynamic.s
#as: -march=armv7-a
#ld: --export-dynamic --section-start=.iplt=0x20000 -Ttext=0x30000 --section-start=.got=0x40000
#build-library: libimports.so iplt-imports-library.s -- -shared -soname libimports.so
#ld_after_inputfiles: tmpdir/libimports.so
#objdump: -T
#pins-linker: bfd: the layout of .iplt and .got

# Other modules must see the address that the program uses, and must not call it as a resolver: a
# plain function in .iplt. iplt-dynamic-address.d checks the low bit.
#...
0002000[01] g +DF \.iplt\s+0+ +(Base +)?add\d+
#pass
