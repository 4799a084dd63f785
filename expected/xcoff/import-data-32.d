#name: XCOFF32 imports: the loader fills TOC entries
#source: toc-entries.s
#as: -a32 --defsym WORD=4
#ld: -b32 -shared -e main -bI:$srcdir/$subdir/variables.imp -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -R

# The entries, after main's descriptor, are relocated by name. The descriptor moves with .text and
# .data.
#...
OFFSET .*
0*20000010 R_POS\S* +one.*
0*20000014 R_POS\S* +two.*
0*20000000 R_POS\S* +\.text.*
0*20000004 R_POS\S* +\.data.*
