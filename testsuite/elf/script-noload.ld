SECTIONS
{
  .parts 0x20000 (NOLOAD) : { *(.part.*) }
  /DISCARD/ : { *(.MIPS.abiflags .reginfo) }
}
