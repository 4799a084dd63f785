#name: XCOFF64 __rtinit: -binitfini builds the table
#source: initfini.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -binitfini:setup:finish -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -s -j .data

# __rtinit starts .data. An empty record ends each list, and only a function that is listed survives
# collection.
#   +0x08  0x18, the offset of the init records
#   +0x0c  0x38, the offset of the fini records
#   +0x10  16, the size of a record
#   +0x18  0x20000080, the descriptor setup, then 0x58, the offset of its name
#   +0x38  0x20000098, the descriptor finish, then 0x5e, the offset of its name
#   +0x58  the names
#   +0x68  the descriptors, starting with main
#...
Contents of section \.data:
 20000000 00000000 00000000 00000018 00000038 .*
 20000010 00000010 00000000 00000000 20000080 .*
 20000020 00000058 00000000 00000000 00000000 .*
 20000030 00000000 00000000 00000000 20000098 .*
 20000040 0000005e 00000000 00000000 00000000 .*
 20000050 00000000 00000000 73657475 70006669 .*
 20000060 6e697368 00000000 00000000 10000000 .*
 20000070 00000000 200000b0 00000000 00000000 .*
 20000080 00000000 10000004 00000000 200000b0 .*
 20000090 00000000 00000000 00000000 10000008 .*
 200000a0 00000000 200000b0 00000000 00000000 .*
