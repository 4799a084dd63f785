AM_CPPFLAGS = -I$(srcdir)/harness -include config.h -D_GNU_SOURCE \
	-DPCRE2_CODE_UNIT_WIDTH=8 $(CORE_CFLAGS)
AM_CFLAGS = -std=gnu11 $(WARN_CFLAGS)
LDADD = libdotd.a $(CORE_LIBS)
ARFLAGS = cr

# Each folder's local.mk adds to these.
noinst_LIBRARIES = libdotd.a
libdotd_a_SOURCES =
bin_PROGRAMS = dotd
dotd_SOURCES =
check_PROGRAMS =
dist_man_MANS =
BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST = README.md bench docs scripts testsuite expected
UNIT_TESTS =
SCRIPT_TESTS =

include harness/exec/local.mk
include harness/match/local.mk
include harness/report/local.mk
include harness/driver/local.mk
include harness/dejagnu/local.mk
include harness/cli/local.mk
include harness/tests/local.mk
include testsuite/local.mk
