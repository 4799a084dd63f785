#name: XCOFF32 TLS: a module handle must name itself
#source: toc-raw.s RUN_OBJCOPY --defsym ENTRY_TYPE=0x25 --defsym ENTRY_TARGET=2
#as: -a32 --defsym WORD=4
#objcopy_objects: -O binary -j .data
#ld: -b32 -e 0 -bnogc
#error: \A[^\n]*TOC entry `two' has a R_TLSML ?relocation not targeting itself\n[^\n]*error adding symbols: bad value\n?\Z

# R_TLSML (0x25) asks for the handle of the module that holds the entry. This one names the anchor.
