SECTIONS
{
  .parts 0x20000 (NOLOAD) : { *(.part.*) }
  /DISCARD/ : { *(.note.* .MIPS.abiflags .reginfo) }
}
