#name: PowerPC64 small model refuses a TOC entry past 64 KiB
#as: $ABI_ASFLAGS --no-warn
#ld: -static
#xfail-linker: mold powerpc64le-*-*: mold 1.10 truncates the offset and reports no error
#error: (truncated to fit: R_PPC64_TOC16_DS|R_PPC64_TOC16_DS [^\n]*out of range)
