/* Eight bytes do not fit in four. */
MEMORY
{
  tiny : ORIGIN = 0x20000, LENGTH = 4
  roomy : ORIGIN = 0x50000, LENGTH = 0x1000
}
SECTIONS
{
  .parts : { *(.part.a .part.b) } >tiny
  .rest : { *(.part.c .text .data .bss .got) } >roomy
  /DISCARD/ : { *(.note.* .MIPS.abiflags .reginfo) }
}
