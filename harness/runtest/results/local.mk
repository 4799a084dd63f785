dotd_runtest_SOURCES += \
	%D%/comparisons.c %D%/comparisons.h \
	%D%/evidence.c %D%/evidence.h \
	%D%/repairs.c %D%/repairs.h \
	%D%/results.c %D%/results.h
