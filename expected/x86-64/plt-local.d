#name: x86-64 PLT call to a function in the program goes direct
#source: plt.s
#source: library.s
#as: $ABI_ASFLAGS
#ld: --dynamic-linker $INTERPRETER -pie
#run-status: 42
#objdump: -dw

#...
 +[0-9a-f]+:	e8 [0-9a-f]{2} 00 00 00 +	call +[0-9a-f]+ <first>
#pass
