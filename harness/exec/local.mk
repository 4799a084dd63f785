libdotd_a_SOURCES += \
	%D%/interrupt.c %D%/interrupt.h \
	%D%/process.c %D%/process.h \
	%D%/scratch.c %D%/scratch.h \
	%D%/shell.c %D%/shell.h
