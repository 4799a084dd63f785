#name: ELF script: overlapping sections are an error
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T $srcdir/$subdir/script-overlap.ld
#xfail-linker: mold: has no SECTIONS or MEMORY command
#error: section \.(one|two) [^\n]*overlaps (section|with) \.(one|two)
