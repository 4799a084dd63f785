# The tests of the suites in testsuite/ and expected/.
EXTRA_DIST += harness/tests/suite/corrupt-link harness/tests/suite/lib.sh
SCRIPT_TESTS += harness/tests/suite/arm.sh harness/tests/suite/elf.sh \
	harness/tests/suite/mutate.sh harness/tests/suite/xcoff.sh
