#name: dynamic -z defs refuses a library with an undefined symbol
#source: callback-library.s
#as: $ABI_ASFLAGS
#ld: -shared -z defs
#error: undefined (reference to `|symbol: )callback
