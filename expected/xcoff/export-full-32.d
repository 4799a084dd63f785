#name: XCOFF32 exports: -bexpfull adds names with an underscore
#source: export-all.s
#as: -a32 --defsym WORD=4
#ld: -b32 -shared -bnoentry -bexpfull -Ttext=0x10000000 -Tdata=0x20000000
#nm: -D

# The hidden and the static variable still stay out.
0*20000008 D _reserved
0*20000000 D plain
