#name: ELF __start_ and __stop_ symbols bound a section from two objects
#source: start-stop.s
#source: start-stop-more.s
#as: $ABI_ASFLAGS
#ld: -static
#run-status: 42
