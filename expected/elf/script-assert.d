#name: ELF script: false ASSERT fails the link with its message
#source: script-parts.s
#as: $ABI_ASFLAGS
#ld: -e 0 -T script-assert.ld
#error: the parts are too big
