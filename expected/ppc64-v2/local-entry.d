#name: PowerPC64 ELFv2 call within one TOC uses the local entry point
#source: library.s
#source: caller.s
#as: $ABI_ASFLAGS
#ld: --dynamic-linker $INTERPRETER -pie
#run-status: 42
#objdump: -d --no-show-raw-insn

# It skips the two instructions that set r2, and there is nothing to restore.
#...
 +[0-9a-f]+:	bl +[0-9a-f]+ <callee\+0x8>
 +[0-9a-f]+:	nop
#pass
