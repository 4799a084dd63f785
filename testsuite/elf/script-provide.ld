SECTIONS
{
  .parts 0x20000 : { *(.parts) }
  /DISCARD/ : { *(.note.* .MIPS.abiflags .reginfo) }
}
PROVIDE(provide_1_defined = 1);
PROVIDE(provide_2_unwanted = 2);
PROVIDE(provide_3_wanted = 3);
