#name: ELF script: full region is an error that gives the excess
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T script-memory-overflow.ld
#error: region .tiny.:? overflowed by 4 bytes
