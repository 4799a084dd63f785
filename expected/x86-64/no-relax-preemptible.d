#name: x86-64 GOT load of a preemptible symbol stays a load
#source: load.s
#source: library.s
#as: $ABI_ASFLAGS
#ld: -shared
#objdump: -dw
#also-dump: glob-dat.dump readelf -rW

#...
 +[0-9a-f]+:	4c 8b 0d( [0-9a-f]{2}){4} +	mov +0x[0-9a-f]+\(%rip\),%r9 .*
#pass
