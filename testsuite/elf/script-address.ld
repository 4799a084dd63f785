SECTIONS
{
  .parts 0x20000 : { *(.part.*) }
  /DISCARD/ : { *(.note.* .MIPS.abiflags .reginfo) }
}
