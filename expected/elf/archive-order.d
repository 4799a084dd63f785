#name: ELF first archive that defines a symbol wins
#source: main-expects-7.s
#as: $ABI_ASFLAGS
#build-archive: libseven.a chosen-7.s
#build-archive: libeight.a chosen-8.s
#ld: -static -Ltmpdir
#ld_after_inputfiles: -lseven -leight
#run-status: 42
