libdotd_a_SOURCES += \
	%D%/automake.c %D%/automake.h \
	%D%/changes.c %D%/changes.h \
	%D%/console.c %D%/console.h \
	%D%/diff-gist.c %D%/diff-gist.h \
	%D%/display.c %D%/display.h \
	%D%/failed.c %D%/failed.h \
	%D%/filter.c %D%/filter.h \
	%D%/formats.h %D%/html.c %D%/junit.c %D%/sum-write.c \
	%D%/kept.c %D%/kept.h \
	%D%/known.c %D%/known.h \
	%D%/merge.c %D%/merge.h \
	%D%/pairing.c %D%/pairing.h \
	%D%/report-files.c %D%/report-files.h \
	%D%/reporter.c %D%/reporter.h \
	%D%/result.c %D%/result.h \
	%D%/result-set.c %D%/result-set.h \
	%D%/shard.c %D%/shard.h \
	%D%/status.c %D%/status.h \
	%D%/style.c %D%/style.h \
	%D%/sum-parse.c %D%/sum-read.c %D%/sum-read.h \
	%D%/tally.c %D%/tally.h

dotd_SOURCES += harness/cli/compare.c harness/cli/report.c harness/cli/test-driver.c

EXTRA_DIST += %D%/page.html %D%/page.css %D%/page.js

UNIT_TESTS += harness/tests/report/units
harness_tests_report_units_SOURCES = harness/tests/report/units.c
SCRIPT_TESTS += harness/tests/report/compare.sh harness/tests/report/formats.sh \
	harness/tests/report/page.sh harness/tests/report/run.sh harness/tests/report/automake.sh \
	harness/tests/report/runtest.sh harness/tests/report/verdicts.sh \
	harness/tests/report/debugging.sh harness/tests/report/debugging-runtest.sh
EXTRA_DIST += harness/tests/report/lib.sh harness/tests/report/page.js
