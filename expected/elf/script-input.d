#name: ELF script: GROUP in an input file stands for its archives
#source: main-expects-7.s
#as: $ABI_ASFLAGS
#build-archive: libends.a chain-head.s chain-tail.s
#build-archive: libmiddle.a chain-middle.s
#ld: -static -Ltmpdir
#ld_after_inputfiles: -l:script-input.ld
#run-status: 42
