#name: XCOFF64 TOC: all five relocation types reach a merged entry
#source: toc-entries.s
#source: variables.s
#source: toc-raw.s RUN_OBJCOPY
#as: -a64 --defsym WORD=8
#objcopy_objects: -O binary -j .data
#ld: -b64 -e main -bnogc -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -dr

# The last file's entry is merged with the first file's second, at 0x20000028 + 8. Each relocation
# names that entry.
#...
 *1000000c:\s+e8 a2 00 08\s+ld\s+r5,8\(r2\)
\s+1000000e: R_TOC\s+two-0x0*20000030
 *10000010:\s+e8 a2 00 08\s+ld\s+r5,8\(r2\)
\s+10000012: R_TRL\s+two-0x0*20000030
 *10000014:\s+e8 a2 00 08\s+ld\s+r5,8\(r2\)
\s+10000016: R_TRLA\s+two-0x0*20000030
 *10000018:\s+e8 a2 00 08\s+ld\s+r5,8\(r2\)
\s+1000001a: R_GL\s+two-0x0*20000030
 *1000001c:\s+e8 a2 00 08\s+ld\s+r5,8\(r2\)
\s+1000001e: R_TCL\s+two-0x0*20000030
#pass
