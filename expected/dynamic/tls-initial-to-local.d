#name: dynamic TLS initial-exec reaches the program's own variable
#source: tls-initial-exec.s
#source: tls-variables.s
#as: $ABI_ASFLAGS
#ld: --dynamic-linker $INTERPRETER -pie
#run-status: 42
