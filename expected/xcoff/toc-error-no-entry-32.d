#name: XCOFF32 TOC: a load from a variable that has no entry is refused
#source: toc-raw.s RUN_OBJCOPY --defsym ENTRY_SIZE=8 --defsym LOAD_TARGET=6
#source: variables.s
#as: -a32 --defsym WORD=4
#objcopy_objects: -O binary -j .data
#ld: -b32 -s -e 0 -bnogc
#error: \A[^\n]*TOC reloc at 0x2 to symbol `two' with no TOC entry\n.*final link failed[^\n]*\n?\Z

# The relocation names two itself, which is not in the TOC. A csect of two words is no entry for it.
