#name: XCOFF32 imports: each symbol names its module
#source: toc-entries.s
#as: -a32 --defsym WORD=4
#ld: -b32 -e main -blibpath:/usr/lib:/lib -bI:$srcdir/$subdir/variables.imp -Ttext=0x10000000 -Tdata=0x20000000
#objdump: -P loader
#also-dump: import-files-32.ld objdump -P loader

# The path, file and member of each #! line become an import file, and file 0 is the library path.
# objdump -P reads only 32-bit files.
#...
 +[0-9]+ 00000000 +0 I +ER \w+ +1 +0 one
#...
Import files:
 +0: /usr/lib:/lib,,
 +1: ,libone\.a,shr\.o
 +2: /opt/lib,libtwo\.a,two\.o
