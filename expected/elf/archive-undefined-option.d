#name: ELF -u pulls an archive member
#source: empty-program.s
#as: $ABI_ASFLAGS
#build-archive: libx.a unwanted.s
#ld: -static -u unwanted
#ld_after_inputfiles: tmpdir/libx.a
#nm: -B

#...
[0-9a-f]+ [Dd] unwanted
#pass
