#name: XCOFF32 calls: -r keeps the restore after a call to an undefined function
#source: call-restore.s
#as: -a32 --defsym WORD=4
#ld: -b32 -r
#xfail-linker: bfd: any call to an undefined function fails an assertion under -r
#objdump: -d -j .text

# The callee may yet turn out to be in another module.
#...
 *4:\s+80 41 00 14\s+(l|lwz)\s+r2,20\(r1\)
#pass
