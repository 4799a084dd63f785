libdotd_a_SOURCES += \
	%D%/align.c %D%/align.h \
	%D%/band.c %D%/band.h \
	%D%/claims.c %D%/claims.h \
	%D%/compose.c %D%/compose.h \
	%D%/dg.c %D%/dg.h \
	%D%/draft.c %D%/draft.h \
	%D%/explain.c %D%/explain.h \
	%D%/fit.c %D%/fit.h \
	%D%/imitate.c %D%/imitate.h \
	%D%/journal.c %D%/journal.h \
	%D%/layout.c %D%/layout.h \
	%D%/ledger.c %D%/ledger.h \
	%D%/lint.c %D%/lint.h \
	%D%/lint-paths.c %D%/lint-paths.h \
	%D%/literal.c %D%/literal.h \
	%D%/mend.c %D%/mend.h \
	%D%/mirror.c %D%/mirror.h \
	%D%/patch.c %D%/patch.h \
	%D%/phrase.c %D%/phrase.h \
	%D%/repair.c %D%/repair.h \
	%D%/retarget.c %D%/retarget.h \
	%D%/reword.c %D%/reword.h \
	%D%/round.h \
	%D%/settle.c %D%/settle.h \
	%D%/shift.c %D%/shift.h \
	%D%/sides.c %D%/sides.h \
	%D%/soundness.c %D%/soundness.h \
	%D%/store.c %D%/store.h \
	%D%/style.c %D%/style.h \
	%D%/successor.c %D%/successor.h \
	%D%/unfit.c %D%/unfit.h \
	%D%/unit.c %D%/unit.h \
	%D%/wording.c %D%/wording.h \
	%D%/unrename.c %D%/unrename.h \
	%D%/unsteady.c %D%/unsteady.h \
	%D%/update.c %D%/update.h
dotd_SOURCES += harness/cli/lint.c

UNIT_TESTS += harness/tests/repair/update
SCRIPT_TESTS += harness/tests/repair/repair.sh
check_PROGRAMS += harness/tests/repair/claims harness/tests/repair/drift
harness_tests_repair_drift_SOURCES = harness/tests/repair/drift.c $(match_samples)
