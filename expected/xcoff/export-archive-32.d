#name: XCOFF32 exports: -bexpall leaves out the plain members of a shared object's archive
#source: toc-entries.s
#as: -a32 --defsym WORD=4
#ld: -b32 -shared -bexpall -bnoentry -Ttext=0x10000000 -Tdata=0x20000000
#build-library: callee.so callee.s -- -b32 -shared -bexpall
#build-object: variables.o variables.s
#ld_after_inputfiles: `$AR rcS tmpdir/libmixed.a tmpdir/variables.o tmpdir/callee.so` tmpdir/libmixed.a
#nm: -D -p

# Such members are kept out of the shared object on purpose, as routines that are called without a
# slot to restore r2 are. one and two come from one, so only main's descriptor, which follows them,
# is exported. The archive has no index, because the ar of binutils 2.44 crashes on making this one.
0*20000010 D main
