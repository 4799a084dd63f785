#name: ELF script: syntax error gives the file and line
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -T $srcdir/$subdir/script-syntax.ld
#error: script-syntax\.ld:3:
