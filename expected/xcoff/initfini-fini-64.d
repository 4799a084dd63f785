#name: XCOFF64 __rtinit: a finalizer alone
#source: initfini.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -binitfini::finish -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# __rtinit starts .data. An empty record ends each list, and only a function that is listed survives
# collection.
#   +0x08  0, for no init records
#   +0x0c  0x38, the offset of the fini records
#   +0x10  16, the size of a record
#   +0x38  0x20000078, the descriptor finish, then 0x58, the offset of its name
#   +0x58  the names
#   +0x60  the descriptors, starting with main
#...
Contents of section \.data:
 20000000 00000000 00000000 00000000 00000038 .*
 20000010 00000010 00000000 00000000 00000000 .*
 20000020 00000000 00000000 00000000 00000000 .*
 20000030 00000000 00000000 00000000 20000078 .*
 20000040 00000058 00000000 00000000 00000000 .*
 20000050 00000000 00000000 66696e69 73680000 .*
 20000060 00000000 10000000 00000000 20000090 .*
 20000070 00000000 00000000 00000000 10000004 .*
 20000080 00000000 20000090 00000000 00000000 .*
