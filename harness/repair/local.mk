libdotd_a_SOURCES += \
	%D%/align.c %D%/align.h \
	%D%/band.c %D%/band.h \
	%D%/draft.c %D%/draft.h \
	%D%/explain.c %D%/explain.h \
	%D%/fit.c %D%/fit.h \
	%D%/imitate.c %D%/imitate.h \
	%D%/lint.c %D%/lint.h \
	%D%/lint-paths.c %D%/lint-paths.h \
	%D%/literal.c %D%/literal.h \
	%D%/mend.c %D%/mend.h \
	%D%/patch.c %D%/patch.h \
	%D%/repair.c %D%/repair.h \
	%D%/reword.c %D%/reword.h \
	%D%/sides.c %D%/sides.h \
	%D%/store.c %D%/store.h \
	%D%/unit.c %D%/unit.h \
	%D%/unrename.c %D%/unrename.h \
	%D%/update.c %D%/update.h
dotd_SOURCES += harness/cli/lint.c

UNIT_TESTS += harness/tests/repair/update
SCRIPT_TESTS += harness/tests/repair/repair.sh
check_PROGRAMS += harness/tests/repair/drift
harness_tests_repair_drift_SOURCES = harness/tests/repair/drift.c $(match_samples)
