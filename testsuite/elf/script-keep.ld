SECTIONS
{
  .parts 0x20000 : { KEEP(*(.part.a .part.c)) *(.part.b) }
  /DISCARD/ : { *(.MIPS.abiflags .reginfo) }
}
