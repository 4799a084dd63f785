#name: PowerPC64 TOC entry is addressed from 0x8000 past the TOC's start
#as: $ABI_ASFLAGS
#ld: -static --section-start=.got=0x10200000 --section-start=.toc=0x10200100 --defsym=variable=0x10400000
#pins-linker: bfd: .toc is part of .got, where lld needs an address for it
#run-status: 42
#objdump: -d --no-show-raw-insn
#also-dump: toc-entry.dump readelf -x .got

# The entry is the first: 0x10200000 - 0x10208000.
#...
 +[0-9a-f]+:	ld +r3,-32768\(r2\)
#pass
