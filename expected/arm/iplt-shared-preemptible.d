#name: ARM iplt: a preemptible IFUNC is bound by name
#source: ifuncs.s
#source: iplt-arm-bl.s
#as: -march=armv7-a
#ld: -shared
#readelf: -rW

# Another module may define add3, so the dynamic linker must look it up. An IRELATIVE would bind it
# for good.
#...
Relocation section .* contains 1 entr(y|ies):
 *Offset .*
[0-9a-f]+ +[0-9a-f]+ R_ARM_(JUMP_SLOT|GLOB_DAT) .* add3
