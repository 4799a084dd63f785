#name: XCOFF32 __rtinit: an initializer alone
#source: initfini.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -binitfini:setup -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# __rtinit starts .data. An empty record ends each list, and only a function that is listed survives
# collection.
#   +0x04  0x10, the offset of the init records
#   +0x08  0, for no fini records
#   +0x0c  12, the size of a record
#   +0x10  0x20000058, the descriptor setup, then 0x40, the offset of its name
#   +0x40  the names
#   +0x48  the descriptors, starting with main
#...
Contents of section \.data:
 20000000 00000000 00000010 00000000 0000000c .*
 20000010 20000058 00000040 00000000 00000000 .*
 20000020 00000000 00000000 00000000 00000000 .*
 20000030 00000000 00000000 00000000 00000000 .*
 20000040 73657475 70000000 10000000 20000068 .*
 20000050 00000000 00000000 10000004 20000068 .*
 20000060 00000000 00000000  .*
