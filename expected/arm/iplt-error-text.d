#name: ARM iplt: -z text refuses an IRELATIVE in code
#source: ifuncs.s
#source: iplt-error-text.s
#source: start-pie.s
#as: -march=armv7-a
#ld: -pie -z text
#error: read-only segment has dynamic relocations
#pins-linker: bfd: the wording

# In a PIE the word needs a dynamic relocation, and its section is not writable.
