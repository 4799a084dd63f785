#name: unwind exception table lives only while its function does
#source: program.s
#source: lsda.s
#as: $ABI_ASFLAGS
#ld: -static --gc-sections -u low
#xfail-linker: lld: keeps every exception table that is in no section group
#nm: -B
#also-dump: no-dead-table.dump nm -B

# Only the FDE refers to it.
#...
[0-9a-f]+ [Rr] live_table
#pass
