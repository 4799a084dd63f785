#name: x86-64 GOT jump to a local function becomes a direct jump
#source: relax-jump.s
#source: library.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
#objdump: -dw

# "first" follows the six bytes: one past a five-byte jump, or straight after a prefixed one.
#...
 +[0-9a-f]+:	(e9 01|40 e9 00) 00 00 00 +	(rex )?jmp +[0-9a-f]+ <first>
#pass
