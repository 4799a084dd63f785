#name: XCOFF64 glink: -s keeps the entry and its loader relocation
#source: call.s
#as: -a64 --defsym WORD=8
#ld: -b64 -s -shared -bI:$srcdir/$subdir/functions.imp -e main -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -tR

# ld leaves the anchor, and no other symbol.
#...
SYMBOL TABLE:
.* TOC
AUX .*
# main's descriptor, then the entry.
DYNAMIC RELOCATION RECORDS
OFFSET .*
0*20000000 R_POS\S* +\.text.*
0*20000008 R_POS\S* +\.data.*
0*20000018 R_POS\S* +callee.*
