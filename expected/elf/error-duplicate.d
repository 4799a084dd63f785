#name: ELF two strong definitions are an error that names both objects
#source: main-expects-7.s
#source: chosen-7.s
#source: chosen-8.s
#as: $ABI_ASFLAGS
#ld: -static
#error: (chosen-8\.o.*multiple definition of `chosen'.*chosen-7\.o|duplicate symbol: .*chosen-[78]\.o.*chosen-[78]\.o)
