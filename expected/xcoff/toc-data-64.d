#name: XCOFF64 TOC: XMC_TD variables follow the entries
#source: toc-entries.s
#source: variables.s
#source: toc-data.s RUN_OBJCOPY
#as: -a64 --defsym WORD=8
#objcopy_objects: -O binary -j .data
#ld: -b64 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -sdr

# All of .data:
#   0x20000000  one
#   0x20000008  two
#   0x20000010  the descriptor main: code, TOC anchor, no environment
#   0x20000028  the TOC: one and two
#   0x20000038  the static
#   0x20000040  public
#   0x20000048  shared; ordinary is in .bss
#...
Contents of section \.data:
 20000000 00000000 00000011 00000000 00000022 .*
 20000010 00000000 10000000 00000000 20000028 .*
 20000020 00000000 00000000 00000000 20000000 .*
 20000030 00000000 20000008 00000033 00000000 .*
 20000040 00000044 00000000 00000000 00000000 .*
Contents of section .*
# Each offset is that of the variable itself, and so is the symbol.
#...
 *1000000c:\s+38 82 00 10\s+(cal|addi)\s.*
\s+1000000e: R_TOC\s+_text-0x0*20000038
 *10000010:\s+38 a2 00 18\s+(cal|addi)\s.*
\s+10000012: R_TOC\s+public-0x0*20000040
 *10000014:\s+38 c2 00 20\s+(cal|addi)\s.*
\s+10000016: R_TOC\s+shared-0x0*20000048
#pass
