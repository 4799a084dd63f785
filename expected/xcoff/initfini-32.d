#name: XCOFF32 __rtinit: -binitfini builds the table
#source: initfini.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -binitfini:setup:finish -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# __rtinit starts .data. An empty record ends each list, and only a function that is listed survives
# collection.
#   +0x04  0x10, the offset of the init records
#   +0x08  0x28, the offset of the fini records
#   +0x0c  12, the size of a record
#   +0x10  0x20000060, the descriptor setup, then 0x40, the offset of its name
#   +0x28  0x20000070, the descriptor finish, then 0x46, the offset of its name
#   +0x40  the names
#   +0x50  the descriptors, starting with main
#...
Contents of section \.data:
 20000000 00000000 00000010 00000028 0000000c .*
 20000010 20000060 00000040 00000000 00000000 .*
 20000020 00000000 00000000 20000070 00000046 .*
 20000030 00000000 00000000 00000000 00000000 .*
 20000040 73657475 70006669 6e697368 00000000 .*
 20000050 10000000 20000080 00000000 00000000 .*
 20000060 10000004 20000080 00000000 00000000 .*
 20000070 10000008 20000080 00000000 00000000 .*
