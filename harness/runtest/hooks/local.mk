dotd_runtest_SOURCES += \
	%D%/channels.c %D%/channels.h \
	%D%/diff.c %D%/diff.h \
	%D%/exec.c %D%/exec.h \
	%D%/glob-gate.c \
	%D%/known.c %D%/known.h \
	%D%/procs.c %D%/procs.h \
	%D%/regsub.c %D%/regsub.h \
	%D%/shortcuts.c %D%/shortcuts.h \
	%D%/terminal.c %D%/terminal.h \
	%D%/time.c %D%/time.h \
	%D%/walk.c %D%/walk.h
