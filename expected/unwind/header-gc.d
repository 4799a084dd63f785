#name: unwind search table has no row for a collected function
#source: program.s
#source: high.s
#source: low.s
#as: $ABI_ASFLAGS
#ld: -static --eh-frame-hdr --gc-sections -u high
#readelf: -x .eh_frame_hdr

# The count, in either byte order, is 1; one row ends the section at 20 bytes.
Hex dump of section '\.eh_frame_hdr':
 +0x[0-9a-f]+ 011b033b [0-9a-f]{8} (01000000|00000001) [0-9a-f]{8} .*
 +0x[0-9a-f]+ [0-9a-f]{8} {28}.{4}
