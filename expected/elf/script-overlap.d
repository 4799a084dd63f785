#name: ELF script: overlapping sections are an error
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T script-overlap.ld
#error: section \.(one|two) [^\n]*overlaps (section|with) \.(one|two)
