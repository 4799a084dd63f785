#name: XCOFF32 TOC: an external anchor is refused
#source: toc-raw.s RUN_OBJCOPY --defsym ANCHOR_CLASS=2
#as: -a32 --defsym WORD=4
#objcopy_objects: -O binary -j .data
#ld: -b32 -e 0
#error: \A[^\n]*XMC_TC0 symbol `TOC' is class 2 scnlen 0\n[^\n]*error adding symbols: bad value\n?\Z

# An anchor must be C_HIDEXT, and this one is C_EXT (2).
