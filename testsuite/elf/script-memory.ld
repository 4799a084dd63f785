MEMORY
{
  low : ORIGIN = 0x20000, LENGTH = 0x1000
  high : ORIGIN = 0x50000, LENGTH = 0x1000
}
SECTIONS
{
  .one : { *(.part.a) } >low
  .two : { *(.part.b) } >high
  .three : { *(.part.c) } >low
  .rest : { *(.text .data .bss .got) } >high
  /DISCARD/ : { *(.note.* .MIPS.abiflags .reginfo) }
}
