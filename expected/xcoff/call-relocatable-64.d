#name: XCOFF64 calls: -r keeps the restore after a call to an undefined function
#source: call-restore.s
#as: -a64 --defsym WORD=8
#ld: -b64 -r
#xfail-linker: bfd: any call to an undefined function fails an assertion under -r
#objdump: -d -j .text

# The callee may yet turn out to be in another module.
#...
 *4:\s+e8 41 00 28\s+ld\s+r2,40\(r1\)
#pass
