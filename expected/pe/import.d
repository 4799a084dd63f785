#name: PE call to a DLL goes through a thunk and an import table entry
#build-library: fruit.dll library.s -- -shared -e zebra --out-implib tmpdir/libfruit.dll.a
#ld: -e start
#ld_after_inputfiles: tmpdir/libfruit.dll.a
#pins-linker: bfd: lld leaves no symbol on the slot that the thunk reads
#objdump: -d
#also-dump: import.dump objdump -p

#...
 +[0-9a-f]+:	e8 [0-9a-f]{2} 00 00 00 +	call +[0-9a-f]+ <apple>
#...
[0-9a-f]+ <apple>:
 +[0-9a-f]+:	ff 25( [0-9a-f]{2}){4} +	jmp +\*0x[0-9a-f]+\(%rip\) +# [0-9a-f]+ <__(imp_apple|IAT_start__)>
#pass
