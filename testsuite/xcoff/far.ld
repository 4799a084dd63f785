/* Puts XMC_XO code 64 MiB from the rest, twice a branch's reach, without filling the gap. */
SECTIONS
{
  .text 0x10000000 : { *(.text) *(.pr) *(.gl) }
  .far 0x14000000 : { *(.xo) }
  .data 0x20000000 : { *(.data) *(.rw) *(.ds) *(.tc0) *(.tc) *(.td) *(.te) }
  .bss : { *(.bss) }
  .loader : { *(.loader) }
}
