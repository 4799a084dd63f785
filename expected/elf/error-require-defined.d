#name: ELF --require-defined fails for a symbol that nothing defines
#source: empty-program.s
#as: $ABI_ASFLAGS
#ld: -static --require-defined=absent
#pins-linker: bfd: the wording, and lld lacks the option
#error: required symbol `absent' not defined
