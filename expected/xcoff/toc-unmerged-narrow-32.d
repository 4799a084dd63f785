#name: XCOFF32 TOC: an entry with a 16-bit address is not merged
#source: toc-entries.s
#source: toc-raw.s RUN_OBJCOPY --defsym ENTRY_BITS=16
#as: -a32 --defsym WORD=4
#objcopy_objects: -O binary -j .data
#ld: -b32 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000 -bI:$srcdir/$subdir/absolute.imp
#objdump: -sd

# one is 0x3100 and two is 0x3200, which fills only the first half of the last entry.
# All of .data:
#   0x20000000  the descriptor main: code, TOC anchor, no environment
#   0x20000010  the TOC: one and two
#   0x20000018  the last file's entry
#...
Contents of section \.data:
 20000000 10000000 20000010 00000000 00000000 .*
 20000010 00003100 00003200 32000000( 00000000)?  .*
Contents of section .*
#...
 *1000000c:\s+80 a2 00 08\s+(l|lwz)\s+r5,8\(r2\)
 *10000010:\s+80 a2 00 08\s+(l|lwz)\s+r5,8\(r2\)
 *10000014:\s+80 a2 00 08\s+(l|lwz)\s+r5,8\(r2\)
 *10000018:\s+80 a2 00 08\s+(l|lwz)\s+r5,8\(r2\)
 *1000001c:\s+80 a2 00 08\s+(l|lwz)\s+r5,8\(r2\)
#pass
