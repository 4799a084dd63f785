#name: XCOFF32 exports: -bexpall leaves out a weak symbol of such a member too
#source: toc-merged.s
#as: -a32 --defsym WORD=4
#ld: -b32 -shared -bexpall -bnoentry -Ttext=0x10000000 -Tdata=0x20000000
#build-library: callee.so callee.s -- -b32 -shared -bexpall
#build-object: weak.o weak.s
#ld_after_inputfiles: `$AR rcS tmpdir/libmixed.a tmpdir/weak.o tmpdir/callee.so` tmpdir/libmixed.a
#nm: -D -p

# See export-archive-32.d. Only other's descriptor, which follows two, is exported.
0*20000008 D other
