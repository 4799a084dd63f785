#name: XCOFF32 exports: -bexpall takes in what it uses of an ordinary archive
#source: toc-entries.s
#as: -a32 --defsym WORD=4
#ld: -b32 -shared -bexpall -bnoentry -Ttext=0x10000000 -Tdata=0x20000000
#build-archive: libplain.a variables.s
#ld_after_inputfiles: tmpdir/libplain.a
#nm: -D -n

# The two variables of 8 bytes come before main's descriptor.
0*20000000 D one
0*20000008 D two
0*20000010 D main
