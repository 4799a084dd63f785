#name: PE header holds the image base, entry point and subsystem
#source: program.s
#ld: -e start --image-base 0x150000000 --subsystem windows
#objdump: -p

# The entry point is relative to the base, at the start of the first section.
#...
Magic\s+020b\s+\(PE32\+\)
#...
AddressOfEntryPoint\s+0+1000
#...
ImageBase\s+0+150000000
#...
Subsystem\s+0+2\s+\(Windows GUI\)
#pass
