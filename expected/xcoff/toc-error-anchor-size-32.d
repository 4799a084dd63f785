#name: XCOFF32 TOC: an anchor with a length is refused
#source: toc-raw.s RUN_OBJCOPY --defsym ANCHOR_SIZE=4
#as: -a32 --defsym WORD=4
#objcopy_objects: -O binary -j .data
#ld: -b32 -e 0
#error: \A[^\n]*XMC_TC0 symbol `TOC' is class 107 scnlen 4\n[^\n]*error adding symbols: bad value\n?\Z

# An anchor only marks a place.
