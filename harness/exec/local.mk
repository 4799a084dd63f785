libdotd_a_SOURCES += \
	%D%/crash.c %D%/crash.h \
	%D%/interrupt.c %D%/interrupt.h \
	%D%/jobserver.c %D%/jobserver.h \
	%D%/pool.c %D%/pool.h \
	%D%/process.c %D%/process.h \
	%D%/scratch.c %D%/scratch.h \
	%D%/self.c %D%/self.h \
	%D%/shell.c %D%/shell.h \
	%D%/spawn.c %D%/spawn.h
