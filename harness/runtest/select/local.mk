dotd_runtest_SOURCES += \
	%D%/rehearsal.c %D%/rehearsal.h \
	%D%/selection.c %D%/selection.h
