SECTIONS
{
  .parts 0x20000 : { *(.part.*) }
  value_aligned = ALIGN(0x100);
  value_end = ADDR(.parts) + SIZEOF(.parts);
  value_precedence = 2 + 3 * 4 << 1;
  /DISCARD/ : { *(.note.* .MIPS.abiflags .reginfo) }
}
