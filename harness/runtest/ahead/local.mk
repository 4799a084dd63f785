dotd_runtest_SOURCES += \
	%D%/audit.c %D%/audit.h \
	%D%/background.c %D%/background.h \
	%D%/confine.c %D%/confine.h \
	%D%/first-use.c %D%/first-use.h \
	%D%/lead.c %D%/lead.h \
	%D%/schedule.c %D%/schedule.h \
	%D%/scout.c %D%/scout.h \
	%D%/versions.c %D%/versions.h
