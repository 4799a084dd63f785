#name: XCOFF32 calls: an undefined function is an error
#source: call.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -Ttext=0x10000000 -Tdata=0x20000000
#error: undefined reference to `\.callee'

# With no import for it, the call must not get a stub.
