SECTIONS
{
  .parts 0x20000 : { *(SORT_BY_NAME(.part.*)) }
  /DISCARD/ : { *(.note.* .MIPS.abiflags .reginfo) }
}
