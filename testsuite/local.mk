# The tests of the suites in testsuite/ and expected/.
EXTRA_DIST += harness/tests/corrupt-link harness/tests/suite-lib.sh
