#name: unwind PT_GNU_EH_FRAME covers a search table of three rows
#source: program.s
#source: high.s
#source: low.s
#as: $ABI_ASFLAGS
#ld: -static --eh-frame-hdr --section-start=.eh_frame_hdr=0x20200000
#readelf: -lW

# 12 bytes of header and 8 for each FDE: 0x24.
#...
 +GNU_EH_FRAME +0x[0-9a-f]+ 0x0*20200000 0x0*20200000 0x0+24 0x0+24 R +0x4
#pass
