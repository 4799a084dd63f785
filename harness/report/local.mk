libdotd_a_SOURCES += \
	%D%/console.c %D%/console.h \
	%D%/failed.c %D%/failed.h \
	%D%/formats.h %D%/sum-write.c \
	%D%/report-files.c %D%/report-files.h \
	%D%/reporter.c %D%/reporter.h \
	%D%/result.c %D%/result.h \
	%D%/result-set.c %D%/result-set.h \
	%D%/shard.c %D%/shard.h \
	%D%/style.c %D%/style.h \
	%D%/text.c %D%/text.h
