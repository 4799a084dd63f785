#name: PowerPC64 call between two TOCs switches r2 and restores it
#source: several-tocs.s
#source: several-tocs-other.s
#as: $ABI_ASFLAGS
#ld: -static
#xfail-linker: mold: makes only one TOC
#xfail-linker: lld: makes only one TOC
#run-status: 42
#objdump: -d --no-show-raw-insn

# The second TOC starts 0xc008 after the first, rounded down to 256: 0x10000 - 16384.
# r2 is saved at 40(r1) in ELFv1 and 24(r1) in ELFv2.
#...
 +[0-9a-f]+:	std +r2,(24|40)\(r1\)
 +[0-9a-f]+:	addis +r2,r2,1
 +[0-9a-f]+:	addi +r2,r2,-16384
 +[0-9a-f]+:	b +[0-9a-f]+ <\.?other_toc(\+0x8)?>
#...
 +[0-9a-f]+:	bl +[0-9a-f]+ <.*long_branch.*other_toc>
 +[0-9a-f]+:	ld +r2,(24|40)\(r1\)
#pass
