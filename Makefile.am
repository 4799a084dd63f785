AM_CPPFLAGS = -I$(srcdir)/harness -include config.h -D_GNU_SOURCE \
	-DPCRE2_CODE_UNIT_WIDTH=8 $(CORE_CFLAGS)
AM_CFLAGS = -std=gnu23 $(WARN_CFLAGS)
LDADD = libdotd.a $(CORE_LIBS)
ARFLAGS = cr

# Each folder's local.mk adds to these.
noinst_LIBRARIES = libdotd.a
libdotd_a_SOURCES =
bin_PROGRAMS = dotd
dotd_SOURCES =
check_PROGRAMS =
dist_man_MANS = man/dotd.1
CLEANFILES =
EXTRA_DIST = bench scripts testsuite expected
UNIT_TESTS =
SCRIPT_TESTS = harness/tests/docs/manual.sh harness/tests/docs/ci.sh

nobase_dist_doc_DATA = README.md docs/architecture.md docs/benchmarks.md docs/binutils-tree.md \
	docs/ci-and-reports.md docs/d-format.md docs/regenerating.md docs/targets.md \
	docs/writing-a-test.md
completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = completion/dotd

include harness/exec/local.mk
include harness/match/local.mk
include harness/repair/local.mk
include harness/replay/local.mk
include harness/report/local.mk
include harness/driver/local.mk
include harness/runtest/local.mk
include harness/sweep/local.mk
include harness/cli/local.mk
include harness/tests/local.mk
include testsuite/local.mk

# "make check" runs the harness's tests, then the suite on every target. With TARGET=NAME it runs
# only that target's suite. DOTDFLAGS holds more options for "dotd run".
RUN_SUITE = ./dotd run $(if $(TARGET),$(TARGET:%=--target=%),--all-targets) $(DOTDFLAGS)
AM_MAKEFLAGS = $(if $(TARGET),--old-file=check-TESTS)

check-local:
	$(RUN_SUITE) '$(srcdir)/expected'

check-harness: all
	$(MAKE) check-TESTS

regen: all
	$(RUN_SUITE) --update '$(srcdir)/expected'

print-compile-flags:
	@printf '%s\n' $(DEFS) $(DEFAULT_INCLUDES) $(AM_CPPFLAGS) $(TCL_CFLAGS) -std=gnu23

.PHONY: check-harness regen print-compile-flags
