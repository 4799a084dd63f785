SECTIONS
{
  .parts 0x20000 : { *(.part.a) . += 8; BYTE(0x21) } =0x31323334
  .rest : { *(.part.*) }
  /DISCARD/ : { *(.note.* .MIPS.abiflags .reginfo) }
}
