SECTIONS
{
  .parts 0x20000 : { *(.part.*) }
  /DISCARD/ : { *(.note.* .MIPS.abiflags .reginfo) }
}
ASSERT(SIZEOF(.parts) < 12, "the parts are too big")
