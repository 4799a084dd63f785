#name: XCOFF32 TOC: a load from code is refused
#source: toc-raw.s RUN_OBJCOPY --defsym LOAD_TARGET=0
#source: variables.s
#as: -a32 --defsym WORD=4
#objcopy_objects: -O binary -j .data
#ld: -b32 -s -e 0 -bnogc
#error: TOC reloc at 0x2 to symbol `\.raw' with no TOC entry

# The relocation names the first symbol of its file, which is a function.
