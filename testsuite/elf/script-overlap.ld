SECTIONS
{
  .one 0x20000 : { *(.part.a .part.b) }
  .two 0x20004 : { *(.part.c) }
  /DISCARD/ : { *(.note.* .MIPS.abiflags .reginfo) }
}
