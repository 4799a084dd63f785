#name: XCOFF32 TOC: objcopy keeps the anchor in the auxiliary header
#source: toc-entries.s
#source: variables.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -Ttext=0x10000000 -Tdata=0x20000000
#objcopy_linked_file:
#objdump: -P aout

# The anchor follows two variables and a descriptor in section 2, .data.
#...
 +o_toc: +0x20000020
#...
 +o_sntoc: +0x0002
#pass
