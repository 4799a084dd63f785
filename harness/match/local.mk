libdotd_a_SOURCES += \
	%D%/align.c %D%/align.h \
	%D%/band.c %D%/band.h \
	%D%/byteset.c %D%/byteset.h \
	%D%/comparison.c %D%/comparison.h \
	%D%/draft.c %D%/draft.h \
	%D%/expectation.c %D%/expectation.h \
	%D%/explain.c %D%/explain.h \
	%D%/fit.c %D%/fit.h \
	%D%/header.c %D%/header.h \
	%D%/imitate.c %D%/imitate.h \
	%D%/lint.c %D%/lint.h \
	%D%/literal.c %D%/literal.h \
	%D%/mend.c %D%/mend.h \
	%D%/message.c %D%/message.h \
	%D%/patch.c %D%/patch.h \
	%D%/pattern.c %D%/pattern.h \
	%D%/pieces.c %D%/pieces.h \
	%D%/regex.c %D%/regex.h \
	%D%/repair.c %D%/repair.h \
	%D%/reword.c %D%/reword.h \
	%D%/sides.c %D%/sides.h \
	%D%/store.c %D%/store.h \
	%D%/survey.c %D%/survey.h \
	%D%/syntax.c %D%/syntax.h \
	%D%/text.c %D%/text.h \
	%D%/translate.c %D%/translate.h \
	%D%/unit.c %D%/unit.h \
	%D%/unrename.c %D%/unrename.h \
	%D%/update.c %D%/update.h \
	%D%/verdict.c %D%/verdict.h
dotd_SOURCES += harness/cli/match.c harness/cli/lint.c

UNIT_TESTS += harness/tests/match-pattern harness/tests/match-update
SCRIPT_TESTS += harness/tests/match-cli.sh harness/tests/match-faults.sh \
	harness/tests/match-repair.sh harness/tests/match-upstream.sh
check_PROGRAMS += harness/tests/match-cases harness/tests/match-drift
EXTRA_DIST += harness/tests/match-oracle.tcl harness/tests/fuzz

match_samples = harness/tests/match-samples.c harness/tests/match-samples.h
harness_tests_match_cases_SOURCES = harness/tests/match-cases.c $(match_samples)
harness_tests_match_drift_SOURCES = harness/tests/match-drift.c $(match_samples)
harness_tests_match_pattern_SOURCES = harness/tests/match-pattern.c $(match_samples)

