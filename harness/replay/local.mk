libdotd_a_SOURCES += \
	%D%/place.c %D%/place.h \
	%D%/preloaded.c %D%/preloaded.h \
	%D%/record.c %D%/record.h \
	%D%/recycle.c %D%/recycle.h \
	%D%/shared.c %D%/shared.h \
	%D%/state.c %D%/state.h \
	%D%/syscalls.c %D%/syscalls.h \
	%D%/timing.c %D%/timing.h \
	%D%/trap.c %D%/trap.h \
	%D%/view.c %D%/view.h
