#name: XCOFF64 far calls: each stub's load names its TOC entry
#source: far-call.s --defsym HELPER=1
#as: -a64 --defsym WORD=8
#ld: -b64 -bI:$srcdir/$subdir/functions.imp -e main -T far.ld
#objdump: -r -j .far

# The calls name the stubs' csect, at 0x10. A stub is 24 bytes, and the entries follow main's
# descriptor.
#...
0+ R_BR +\S+-0x0*14000010
0*8 R_BR +\S+-0x0*14000010
0*1[02] R_TOC +callee-0x0*20000018
0*2[8a] R_TOC +helper-0x0*20000020
