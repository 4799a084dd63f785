#name: XCOFF32 glink: -s keeps the entry and its loader relocation
#source: call.s
#as: -a32 --defsym WORD=4
#ld: -b32 -s -shared -bI:$srcdir/$subdir/functions.imp -e main -Ttext=0x10000000 -Tdata=0x20000000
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
0*20000004 R_POS\S* +\.data.*
0*20000010 R_POS\S* +callee.*
