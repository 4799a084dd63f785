#name: PE base relocations list the absolute address and nothing else
#source: program.s
#ld: -e start --dynamicbase
#objdump: -p

# One pointer at offset 8 of its page, and padding to a multiple of four bytes.
#...
Virtual Address: 0000[0-9a-f]000 Chunk size 12 \(0xc\) Number of fixups 2
\s+reloc +0 offset +8 \[[0-9a-f]008\] DIR64
\s+reloc +1 offset +0 \[[0-9a-f]000\] ABSOLUTE
#pass
