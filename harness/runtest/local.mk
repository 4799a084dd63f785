if HAVE_TCL
bin_PROGRAMS += dotd-runtest
dotd_runtest_CPPFLAGS = $(AM_CPPFLAGS) $(TCL_CFLAGS)
dotd_runtest_LDADD = $(LDADD) $(TCL_LIBS)
dotd_runtest_SOURCES = harness/cli/runtest.c
dotd_runtest_SOURCES += \
	%D%/command-call.h \
	%D%/dejagnu.c %D%/dejagnu.h \
	%D%/diff-call.c %D%/diff-call.h \
	%D%/hook.c %D%/hook.h \
	%D%/invocation.c %D%/invocation.h \
	%D%/notes.c %D%/notes.h \
	%D%/passes.c %D%/passes.h \
	%D%/real-files.c %D%/real-files.h \
	%D%/request.c %D%/request.h \
	%D%/role.c %D%/role.h \
	%D%/session.c %D%/session.h \
	%D%/supervisor.c %D%/supervisor.h \
	%D%/test-call.c %D%/test-call.h \
	%D%/workspace.c %D%/workspace.h

include harness/runtest/ahead/local.mk
include harness/runtest/hooks/local.mk
include harness/runtest/results/local.mk
include harness/runtest/select/local.mk

SCRIPT_TESTS += harness/tests/runtest/exact.sh harness/tests/runtest/faults.sh \
	harness/tests/runtest/index.sh \
	harness/tests/runtest/effects.sh harness/tests/runtest/shortcuts.sh \
	harness/tests/runtest/standby.sh harness/tests/runtest/update.sh
dist_man_MANS += man/dotd-runtest.1
EXTRA_DIST += harness/tests/runtest/lib.sh harness/tests/runtest/generate.tcl \
	harness/tests/runtest/generated-lib.exp
endif
