#name: x86-64 incomplete general-dynamic sequence is refused
#source: tls-broken.s
#source: tls-variables.s
#as: $ABI_ASFLAGS
#ld: -static
#pins-linker: bfd: the wording
#error: TLS transition from R_X86_64_TLSGD to R_X86_64_[A-Z0-9]+ against `counter' .*failed
