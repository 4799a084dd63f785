#name: XCOFF64 exports: -bexpfull adds names with an underscore
#source: export-all.s
#as: -a64 --defsym WORD=8
#ld: -b64 -shared -bnoentry -bexpfull -Ttext=0x10000000 -Tdata=0x20000000
#nm: -D

# The hidden and the static variable still stay out.
0*20000008 D _reserved
0*20000000 D plain
