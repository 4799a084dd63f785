if HAVE_TCL
bin_PROGRAMS += dotd-runtest
dotd_runtest_CPPFLAGS = $(AM_CPPFLAGS) $(TCL_CFLAGS)
dotd_runtest_LDADD = $(LDADD) $(TCL_LIBS)
dotd_runtest_SOURCES = harness/cli/runtest.c
dotd_runtest_SOURCES += \
	%D%/invocation.c %D%/invocation.h \
	%D%/notes.c %D%/notes.h \
	%D%/passes.c %D%/passes.h \
	%D%/request.c %D%/request.h \
	%D%/session.c %D%/session.h \
	%D%/supervisor.c %D%/supervisor.h

include harness/replay/local.mk
include harness/runtest/ahead/local.mk
include harness/runtest/hooks/local.mk
include harness/runtest/results/local.mk
include harness/runtest/select/local.mk

SCRIPT_TESTS += harness/tests/runtest/exact.sh harness/tests/runtest/faults.sh \
	harness/tests/runtest/standby.sh harness/tests/runtest/update.sh
dist_man_MANS += man/dotd-runtest.1
EXTRA_DIST += harness/tests/runtest/lib.sh
endif
