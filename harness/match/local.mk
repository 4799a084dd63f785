libdotd_a_SOURCES += \
	%D%/byteset.c %D%/byteset.h \
	%D%/compared.h \
	%D%/comparison.c %D%/comparison.h \
	%D%/expectation.c %D%/expectation.h \
	%D%/header.c %D%/header.h \
	%D%/message.c %D%/message.h \
	%D%/pattern.c %D%/pattern.h \
	%D%/pieces.c %D%/pieces.h \
	%D%/regex.c %D%/regex.h \
	%D%/syntax.c %D%/syntax.h \
	%D%/text.c %D%/text.h \
	%D%/translate.c %D%/translate.h \
	%D%/verdict.c %D%/verdict.h
dotd_SOURCES += harness/cli/match.c

UNIT_TESTS += harness/tests/match/pattern
SCRIPT_TESTS += harness/tests/match/cli.sh harness/tests/match/faults.sh \
	harness/tests/match/upstream.sh
check_PROGRAMS += harness/tests/match/cases
EXTRA_DIST += harness/tests/match/oracle.tcl harness/tests/fuzz

match_samples = harness/tests/match/samples.c harness/tests/match/samples.h
harness_tests_match_cases_SOURCES = harness/tests/match/cases.c $(match_samples)
harness_tests_match_pattern_SOURCES = harness/tests/match/pattern.c $(match_samples)
