#name: XCOFF64 TOC: a load whose entry is stripped is reported
#source: toc-entries.s
#source: variables.s
#as: -a64 --defsym WORD=8
#ld: -b64 -e main -Ttext=0x10000000 -Tdata=0x20000000 --retain-symbols-file $srcdir/$subdir/main.keep
#error: reloc refers to symbol `\.main_code' which is not being output.*reloc refers to symbol `one' which is not being output

# The relocations stay in the output, and have no symbol left to name. That of main's descriptor
# must not fall back on the anchor.
