#name: x86-64 GOT jump to a local function becomes a direct jump
#source: relax-jump.s
#source: library.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
#objdump: -dw

# "first" follows the six bytes, of which a nop fills the last or the first.
#...
 +[0-9a-f]+:	e9 0[01] 00 00 00 +	jmp +[0-9a-f]+ <first>
#pass
