dotd_runtest_SOURCES += \
	%D%/census.c %D%/census.h \
	%D%/digest.c %D%/digest.h \
	%D%/index.c %D%/index.h \
	%D%/inputs.c %D%/inputs.h \
	%D%/rehearsal.c %D%/rehearsal.h \
	%D%/selection.c %D%/selection.h \
	%D%/tcl-state.c %D%/tcl-state.h
