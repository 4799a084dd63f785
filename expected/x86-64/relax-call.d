#name: x86-64 GOT call to a local function becomes a direct call
#source: got-call.s
#source: library.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
#objdump: -dw

# A prefix or a nop fills the sixth byte.
#...
 +[0-9a-f]+:	(67 )?e8 [0-9a-f]{2} 00 00 00 +	(addr32 )?call +[0-9a-f]+ <first>
#pass
