#name: ELF garbage collection drops sections that only refer to each other
#as: $ABI_ASFLAGS
#ld: -static --gc-sections
#nm: -B

# gc_2_ping and gc_3_pong would be between these.
#...
[0-9a-f]+ [Dd] gc_1_used
#?.* gc_1_used\$got
[0-9a-f]+ [Dd] gc_4_used
#pass
