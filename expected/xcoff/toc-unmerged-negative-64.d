#name: XCOFF64 TOC: an entry with R_NEG is not merged
#source: toc-entries.s
#source: variables.s
#source: toc-raw.s RUN_OBJCOPY --defsym ENTRY_TYPE=1
#as: -a64 --defsym WORD=8
#objcopy_objects: -O binary -j .data
#ld: -b64 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -sd

# It holds 0 - 0x20000008.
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
 20000030 00000000 20000008 ffffffff dffffff8 .*
Contents of section .*
#...
 *1000000c:\s+e8 a2 00 10\s+ld\s+r5,16\(r2\)
 *10000010:\s+e8 a2 00 10\s+ld\s+r5,16\(r2\)
 *10000014:\s+e8 a2 00 10\s+ld\s+r5,16\(r2\)
 *10000018:\s+e8 a2 00 10\s+ld\s+r5,16\(r2\)
 *1000001c:\s+e8 a2 00 10\s+ld\s+r5,16\(r2\)
#pass
