libdotd_a_SOURCES += \
	%D%/byteset.c %D%/byteset.h \
	%D%/comparison.c %D%/comparison.h \
	%D%/expectation.c %D%/expectation.h \
	%D%/explain.c %D%/explain.h \
	%D%/header.c %D%/header.h \
	%D%/message.c %D%/message.h \
	%D%/pattern.c %D%/pattern.h \
	%D%/regex.c %D%/regex.h \
	%D%/syntax.c %D%/syntax.h \
	%D%/text.c %D%/text.h \
	%D%/translate.c %D%/translate.h \
	%D%/verdict.c %D%/verdict.h
dotd_SOURCES += harness/cli/match.c
