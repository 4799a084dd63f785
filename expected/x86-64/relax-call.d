#name: x86-64 GOT call to a local function becomes addr32 call
#source: got-call.s
#source: library.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
#objdump: -dw

# The prefix keeps the six bytes one instruction.
#...
 +[0-9a-f]+:	(67|40) e8 [0-9a-f]{2} 00 00 00 +	(addr32|rex) call +[0-9a-f]+ <first>
#pass
