#name: XCOFF64 imports: the loader fills TOC entries
#source: toc-entries.s
#as: -a64 --defsym WORD=8
#ld: -b64 -shared -e main -bI:$srcdir/$subdir/variables.imp -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -R

# The entries, after main's descriptor, are relocated by name. The descriptor moves with .text and
# .data.
#...
OFFSET .*
0*20000018 R_POS\S* +one.*
0*20000020 R_POS\S* +two.*
0*20000000 R_POS\S* +\.text.*
0*20000008 R_POS\S* +\.data.*
