#name: XCOFF64 TOC: an entry that is itself a weak symbol is not merged
#source: toc-entries.s
#source: variables.s
#source: toc-raw.s RUN_OBJCOPY --defsym ENTRY_CLASS=111 --defsym LOAD_TARGET=2
#as: -a64 --defsym WORD=8
#objcopy_objects: -O binary -j .data
#ld: -b64 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# Only C_HIDEXT entries are private to the linker. This one is C_WEAKEXT (111), and keeps its place.
# All of .data:
#   0x20000000  one
#   0x20000008  two
#   0x20000010  the descriptor main: code, TOC anchor, no environment
#   0x20000028  the TOC: one and two
#   0x20000038  the last file's entry
#...
Contents of section \.data:
 20000000 00000000 00000011 00000000 00000022 .*
 20000010 00000000 10000000 00000000 20000028 .*
 20000020 00000000 00000000 00000000 20000000 .*
 20000030 00000000 20000008 00000000 20000008 .*
