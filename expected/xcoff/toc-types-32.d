#name: XCOFF32 TOC: all five relocation types reach a merged entry
#source: toc-entries.s
#source: variables.s
#source: toc-raw.s RUN_OBJCOPY
#as: -a32 --defsym WORD=4
#objcopy_objects: -O binary -j .data
#ld: -b32 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -dr

# The last file's entry is merged with the first file's second, at 0x20000020 + 4. Each relocation
# names that entry.
#...
 *1000000c:\s+80 a2 00 04\s+(l|lwz)\s+r5,4\(r2\)
\s+1000000e: R_TOC\s+two-0x0*20000024
 *10000010:\s+80 a2 00 04\s+(l|lwz)\s+r5,4\(r2\)
\s+10000012: R_TRL\s+two-0x0*20000024
 *10000014:\s+80 a2 00 04\s+(l|lwz)\s+r5,4\(r2\)
\s+10000016: R_TRLA\s+two-0x0*20000024
 *10000018:\s+80 a2 00 04\s+(l|lwz)\s+r5,4\(r2\)
\s+1000001a: R_GL\s+two-0x0*20000024
 *1000001c:\s+80 a2 00 04\s+(l|lwz)\s+r5,4\(r2\)
\s+1000001e: R_TCL\s+two-0x0*20000024
#pass
