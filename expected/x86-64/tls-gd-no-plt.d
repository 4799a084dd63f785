#name: x86-64 general-dynamic with a GOT call relaxes too
#source: tls-gd-no-plt.s
#source: tls-variables.s
#source: tls-get-addr.s
#as: $ABI_ASFLAGS
#ld: --dynamic-linker $INTERPRETER -pie
#run-status: 42
