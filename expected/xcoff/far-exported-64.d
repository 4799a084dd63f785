#name: XCOFF64 far calls: the entry for an exported callee is filled in
#source: far-call.s
#source: callee.s
#as: -a64 --defsym WORD=8
#ld: -b64 -shared -bexpall -e main -T far.ld
#objdump: -s -j .data

# Only the entries for imports are left to the loader.
# All of .data:
#   0x20000000  the descriptor main: code, TOC anchor, no environment
#   0x20000018  the descriptor callee: code, TOC anchor, no environment
#   0x20000030  the TOC: an entry for callee's descriptor
#...
Contents of section \.data:
 20000000 00000000 10000000 00000000 20000030 .*
 20000010 00000000 00000000 00000000 10000004 .*
 20000020 00000000 20000030 00000000 00000000 .*
 20000030 00000000 20000018  .*
