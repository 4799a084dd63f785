#name: XCOFF32 far calls: the entry for an exported callee is filled in
#source: far-call.s
#source: callee.s
#as: -a32 --defsym WORD=4
#ld: -b32 -shared -bexpall -e main -T far.ld
#objdump: -s -j .data

# Only the entries for imports are left to the loader.
# All of .data:
#   0x20000000  the descriptor main: code, TOC anchor, no environment
#   0x20000010  the descriptor callee: code, TOC anchor, no environment
#   0x20000020  the TOC: an entry for callee's descriptor
#...
Contents of section \.data:
 20000000 10000000 20000020 00000000 00000000 .*
 20000010 10000004 20000020 00000000 00000000 .*
 20000020 20000010( 00000000)?  .*
