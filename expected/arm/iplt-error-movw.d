#name: ARM iplt: an absolute address in a shared library is refused
#source: ifuncs.s
#source: iplt-arm-movw.s
#as: -march=armv7-a
#ld: -shared
#error: relocation R_ARM_MOVW_ABS_NC against `add10' can not be used when making a shared object
#pins-linker: bfd: the wording

# No dynamic relocation can patch a movw, and the entry's address is not known until the library is
# loaded.
