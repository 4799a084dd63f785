#name: ELF script: PROVIDE defines only what is wanted and missing
#source: script-provide.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T $srcdir/$subdir/script-provide.ld
#xfail-linker: mold: has no SECTIONS or MEMORY command
#nm: -B

#...
0+20000 D provide_1_defined
0+3 A provide_3_wanted
#pass
