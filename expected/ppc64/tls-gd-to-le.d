#name: PowerPC64 general-dynamic relaxes to an offset from r13
#source: tls.s
#as: $ABI_ASFLAGS
#build-library: libc-stub.so ../dynamic/libc-stub.s -- -shared -soname libc.so.6
#ld: --dynamic-linker $INTERPRETER -pie
#ld_after_inputfiles: tmpdir/libc-stub.so
#xfail-linker: mold: mold 1.10 does not relax TLS on PowerPC64
#run-status: 42
#objdump: -d --no-show-raw-insn

# r13 points 0x7000 into the block: 4 - 0x7000 = -28668.
#...
 +[0-9a-f]+:	addi +r3,r(3|13),-28668
#pass
