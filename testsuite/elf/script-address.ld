SECTIONS
{
  .parts 0x20000 : { *(.part.*) }
  /DISCARD/ : { *(.MIPS.abiflags .reginfo) }
}
