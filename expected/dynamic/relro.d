#name: dynamic -z relro covers the dynamic section and not .data
# The dynamic section of MIPS is read-only from the start.
#notarget: mips*-*-*
#as: $ABI_ASFLAGS
#ld: -shared -z relro
#pins-linker: bfd: lld and mold also give those sections a loadable segment of their own
#readelf: -lW

# Of the segments that start with .data.rel.ro, the loadable one goes on to .data.
#...
 +GNU_RELRO .*
#...
 +[0-9]+ +\.data\.rel\.ro( \.[a-z.]+)* \.dynamic( \.(got|toc|opd|plt|relro_padding)[a-z.]*)* *
#pass
