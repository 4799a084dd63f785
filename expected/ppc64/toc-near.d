#name: PowerPC64 addis of zero becomes a nop and the load uses r2
#source: toc-near.s
#as: $ABI_ASFLAGS
#ld: -static
#pins-linker: bfd: an optional optimisation
#run-status: 42
#objdump: -d --no-show-raw-insn

#...
 +[0-9a-f]+:	nop
 +[0-9a-f]+:	ld +r3,-32768\(r2\)
#pass
