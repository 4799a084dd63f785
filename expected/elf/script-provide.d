#name: ELF script: PROVIDE defines only what is wanted and missing
#source: script-provide.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T script-provide.ld
#nm: -B

#...
0+20000 D provide_1_defined
0+3 A provide_3_wanted
#pass
