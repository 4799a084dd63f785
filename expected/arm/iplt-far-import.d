#name: ARM iplt: only the import needs a veneer when .iplt is near
#source: iplt-far.s
#as: -march=armv7-a
#ld: -shared --section-start=.plt=0x18000 --section-start=.iplt=0x3ff0000 -Ttext=0x4000000 --section-start=.got=0x4010000
#objdump: -d -j .text
#pins-linker: bfd: the layout of .iplt and .got

# The branches hold (0x3ff0000 - (place + 8)) / 4. The veneer adds its last word to its own address
# plus 12: 0x18014 - 0x400001c.
#...
 *4000004:\s+eaffbffd\s+b\s+3ff0000 .*
 *4000008:\s+ebffbffc\s+bl\s+3ff0000 .*
 *400000c:\s+ebffffff\s+bl\s+4000010 <__imported_veneer>
#...
 *4000018:\s+fc017ff8\s+\.word.*
#pass
