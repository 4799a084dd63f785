#name: x86-64 GOT load becomes lea in a PIE, into the same register
#source: load.s
#source: library.s
#as: $ABI_ASFLAGS
#ld: --dynamic-linker $INTERPRETER -pie
#run-status: 42
#objdump: -dw

# Opcode 8b becomes 8d. REX.WR and the ModRM byte still name r9.
#...
 +[0-9a-f]+:	4c 8d 0d( [0-9a-f]{2}){4} +	lea +0x[0-9a-f]+\(%rip\),%r9 +# [0-9a-f]+ <variable>
#pass
