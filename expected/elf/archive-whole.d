#name: ELF --whole-archive takes members that nothing needs
#source: empty-program.s
#as: $ABI_ASFLAGS
#build-archive: libx.a unwanted.s
#ld: -static
#ld_after_inputfiles: --whole-archive tmpdir/libx.a --no-whole-archive
#nm: -B

#...
[0-9a-f]+ [Dd] unwanted
#pass
