SECTIONS
{
  .parts 0x20000 : { KEEP(*(.part.a .part.c)) *(.part.b) }
  /DISCARD/ : { *(.note.* .MIPS.abiflags .reginfo) }
}
