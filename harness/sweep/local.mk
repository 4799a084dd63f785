libdotd_a_SOURCES += \
	%D%/answers.c %D%/answers.h \
	%D%/bisect.c %D%/bisect.h \
	%D%/blind-spots.c %D%/blind-spots.h \
	%D%/check.c %D%/check.h \
	%D%/confirm.c %D%/confirm.h \
	%D%/copy.c %D%/copy.h \
	%D%/differences.c %D%/differences.h \
	%D%/digest.c %D%/digest.h \
	%D%/farm.c %D%/farm.h \
	%D%/gather.c %D%/gather.h \
	%D%/git.c %D%/git.h \
	%D%/inputs.c %D%/inputs.h \
	%D%/products.c %D%/products.h \
	%D%/progress.c %D%/progress.h \
	%D%/reach.c %D%/reach.h \
	%D%/records.c %D%/records.h \
	%D%/regenerate.c %D%/regenerate.h \
	%D%/roster.c %D%/roster.h \
	%D%/tour.c %D%/tour.h \
	%D%/settings.c %D%/settings.h \
	%D%/slots.c %D%/slots.h \
	%D%/snapshot.c %D%/snapshot.h \
	%D%/sweep.c %D%/sweep.h \
	%D%/target-list.c %D%/target-list.h \
	%D%/tree.c %D%/tree.h \
	%D%/verdict.c %D%/verdict.h \
	%D%/watch.c %D%/watch.h \
	%D%/work.c %D%/work.h \
	%D%/request.h
dotd_SOURCES += harness/cli/sweep.c

nobase_dist_doc_DATA += docs/sweeping.md
dist_pkgdata_DATA += %D%/default-targets

# Where the program finds the list before it is installed.
all-local: dotd-data/default-targets
dotd-data/default-targets:
	$(AM_V_GEN)$(MKDIR_P) dotd-data && ln -sf '$(abs_srcdir)/%D%/default-targets' dotd-data

CLEANFILES += dotd-data/default-targets

SCRIPT_TESTS += harness/tests/sweep/compare.sh harness/tests/sweep/reuse.sh \
	harness/tests/sweep/history.sh
EXTRA_DIST += harness/tests/sweep/lib.sh
