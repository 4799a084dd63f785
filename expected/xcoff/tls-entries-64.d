#name: XCOFF64 TLS: each model has its own entry
#source: tls-entries.s
#source: tls-other-model.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e 0 -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -rs -j .data

# The last two entries have one name and one target, but their models differ, so both stay.
#...
RELOCATION RECORDS FOR \[\.data\]:
OFFSET .*
0*0 R_TLS +counter.*
0*8 R_TLSM +counter.*
0*10 R_TLS_IE +counter.*
0*18 R_TLS_LD +counter.*
0*20 R_TLSML +_\$TLSML.*
0*28 R_TLS_LE +counter.*
0*30 R_TLS_IE +counter.*
# ld's script starts the thread's data at -0x7800 from the thread pointer, and counter is 8 bytes
# in. Only the loader knows the handles.
# All of .data:
#   0x20000000  general dynamic: the offset
#   0x20000008  general dynamic: the variable's module
#   0x20000010  initial exec
#   0x20000018  local dynamic: the offset
#   0x20000020  local dynamic: this module
#   0x20000028  local exec
#   0x20000030  the second file's initial exec
#...
Contents of section \.data:
 20000000 ffffffff ffff8808 00000000 00000000 .*
 20000010 ffffffff ffff8808 ffffffff ffff8808 .*
 20000020 00000000 00000000 ffffffff ffff8808 .*
 20000030 ffffffff ffff8808  .*
