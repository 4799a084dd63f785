if HAVE_TCL
bin_PROGRAMS += dotd-runtest
dotd_runtest_CPPFLAGS = $(AM_CPPFLAGS) $(TCL_CFLAGS)
dotd_runtest_LDADD = $(LDADD) $(TCL_LIBS)
dotd_runtest_SOURCES = harness/cli/runtest.c \
	%D%/chain.c %D%/chain.h \
	%D%/command.c %D%/command.h \
	%D%/confine.c %D%/confine.h \
	%D%/diff.c %D%/diff.h \
	%D%/evidence.c %D%/evidence.h \
	%D%/exec.c %D%/exec.h \
	%D%/hook.c %D%/hook.h \
	%D%/lead.c %D%/lead.h \
	%D%/notes.c %D%/notes.h \
	%D%/procs.c %D%/procs.h \
	%D%/record.c %D%/record.h \
	%D%/regsub.c %D%/regsub.h \
	%D%/regulars.c %D%/regulars.h \
	%D%/repair.c %D%/repair.h \
	%D%/results.c %D%/results.h \
	%D%/schedule.c %D%/schedule.h \
	%D%/scout.c %D%/scout.h \
	%D%/selection.c %D%/selection.h \
	%D%/session.c %D%/session.h \
	%D%/settings.c %D%/settings.h \
	%D%/shared.c %D%/shared.h \
	%D%/shortcuts.c %D%/shortcuts.h \
	%D%/spare.c %D%/spare.h \
	%D%/state.c %D%/state.h \
	%D%/supervisor.c %D%/supervisor.h \
	%D%/survey.c %D%/survey.h \
	%D%/syscalls.c %D%/syscalls.h \
	%D%/trap.c %D%/trap.h \
	%D%/versions.c %D%/versions.h \
	%D%/view.c %D%/view.h \
	%D%/walk.c %D%/walk.h

SCRIPT_TESTS += harness/tests/runtest-exact.sh harness/tests/runtest-faults.sh \
	harness/tests/runtest-standby.sh harness/tests/runtest-update.sh
dist_man_MANS += man/dotd-runtest.1
EXTRA_DIST += harness/tests/runtest-lib.sh
endif
