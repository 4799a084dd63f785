dotd_runtest_SOURCES += \
	%D%/diff.c %D%/diff.h \
	%D%/exec.c %D%/exec.h \
	%D%/procs.c %D%/procs.h \
	%D%/regsub.c %D%/regsub.h \
	%D%/shortcuts.c %D%/shortcuts.h \
	%D%/walk.c %D%/walk.h
