#name: unwind search table is sorted by address, not by FDE order
#source: search-table.s
#source: high.s
#source: low.s
#as: $ABI_ASFLAGS
#ld: -static --eh-frame-hdr @$srcdir/$subdir/layout.opt --section-start=.eh_frame_hdr=0x20200000 --section-start=.eh_frame=0x20300000
#run-status: 42
