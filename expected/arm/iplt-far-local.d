#name: ARM iplt: veneers reach a local IFUNC's entry and an import's
#source: iplt-far.s
#as: -march=armv7-a
#ld: -shared --section-start=.plt=0x18000 --section-start=.iplt=0x20000 -Ttext=0x4000000 --section-start=.got=0x4010000
#objdump: -d -j .text
#pins-linker: bfd: the layout of .iplt and .got

# Both tables are more than 32 MiB away. The two branches to the IFUNC share a veneer.
#...
 *4000004:\s+ea[0-9a-f]{6}\s+b\s+[0-9a-f]+ <__pick_veneer>
 *4000008:\s+eb[0-9a-f]{6}\s+bl\s+[0-9a-f]+ <__pick_veneer>
 *400000c:\s+eb[0-9a-f]{6}\s+bl\s+[0-9a-f]+ <__imported_veneer>
# A veneer is 12 bytes, and adds its last word to its own address plus 12. For the import's entry
# that word is 0x18014 - 0x400001c or - 0x4000028, whichever veneer comes first.
#...
 *(4000018:\s+fc017ff8|4000024:\s+fc017fec)\s+\.word.*
#pass
