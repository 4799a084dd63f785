SECTIONS
{
  .first 0x20000 : { *(.part.c) }
  .rest 0x30000 : { *(.part.*) }
  /DISCARD/ : { *(.note.* .MIPS.abiflags .reginfo) }
}
