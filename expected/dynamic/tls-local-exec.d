#name: dynamic TLS local-exec offsets allow for the block's alignment
#source: tls-local-exec.s
#source: tls-variables.s
#as: $ABI_ASFLAGS
#ld: --dynamic-linker $INTERPRETER -pie
#run-status: 42
#readelf: -lW

# Two words of .tdata, then one of .tbss at offset 64, perhaps padded.
#...
 +TLS( +0x[0-9a-f]+){3} 0x0+8 0x0+(44|50|80) R.? +0x40
#pass
