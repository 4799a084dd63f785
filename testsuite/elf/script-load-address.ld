SECTIONS
{
  .parts 0x20000 : AT(0x80000) { *(.part.*) }
  /DISCARD/ : { *(.note.* .MIPS.abiflags .reginfo) }
}
