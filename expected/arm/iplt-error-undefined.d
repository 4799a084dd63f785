#name: ARM iplt: an undefined IFUNC is an error
#source: iplt-error-undefined.s
#source: start.s
#as: -march=armv7-a
#ld: -static
#error: undefined (reference to|symbol:) .*missing

# The type alone must not earn the symbol an entry whose resolver is address 0.
