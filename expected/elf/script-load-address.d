#name: ELF script: AT gives a load address apart from the run address
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T $srcdir/$subdir/script-load-address.ld
#xfail-linker: mold: has no SECTIONS or MEMORY command
#objdump: -h

# Size, VMA, LMA.
#...
 +[0-9]+ \.parts +0000000c +0+20000 +0+80000 .*
#pass
