#name: XCOFF32 TOC: an entry with R_NEG is not merged
#source: toc-entries.s
#source: variables.s
#source: toc-raw.s RUN_OBJCOPY --defsym ENTRY_TYPE=1
#as: -a32 --defsym WORD=4
#objcopy_objects: -O binary -j .data
#ld: -b32 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -sd

# It holds 0 - 0x20000008.
# All of .data:
#   0x20000000  one
#   0x20000008  two
#   0x20000010  the descriptor main: code, TOC anchor, no environment
#   0x20000020  the TOC: one and two
#   0x20000028  the last file's entry
#...
Contents of section \.data:
 20000000 00000011 00000000 00000022 00000000 .*
 20000010 10000000 20000020 00000000 00000000 .*
 20000020 20000000 20000008 dffffff8( 00000000)?  .*
Contents of section .*
#...
 *1000000c:\s+80 a2 00 08\s+(l|lwz)\s+r5,8\(r2\)
 *10000010:\s+80 a2 00 08\s+(l|lwz)\s+r5,8\(r2\)
 *10000014:\s+80 a2 00 08\s+(l|lwz)\s+r5,8\(r2\)
 *10000018:\s+80 a2 00 08\s+(l|lwz)\s+r5,8\(r2\)
 *1000001c:\s+80 a2 00 08\s+(l|lwz)\s+r5,8\(r2\)
#pass
