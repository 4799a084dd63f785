#name: unwind exception table lives only while its function does
#source: program.s
#source: lsda.s
#as: $ABI_ASFLAGS
#ld: -static --gc-sections -u low
#nm: -B
#also-dump: no-dead-table.dump nm -B

# Only the FDE refers to it.
#...
[0-9a-f]+ R live_table
#pass
