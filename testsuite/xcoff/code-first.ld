/* Starts .text with toc-entries.o, so that it is written out before the files that precede it. */
SECTIONS
{
  .text 0x10000000 : { *toc-entries.o(.pr) *(.text) *(.pr) *(.gl) }
  .data 0x20000000 : { *(.data) *(.rw) *(.ds) *(.tc0) *(.tc) *(.td) *(.te) }
  .bss : { *(.bss) }
  .loader : { *(.loader) }
}
