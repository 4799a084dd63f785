libdotd_a_SOURCES += \
	%D%/attempt.c %D%/attempt.h \
	%D%/build.c %D%/build.h \
	%D%/catalog.c %D%/catalog.h \
	%D%/directives.c %D%/directives.h \
	%D%/error.c %D%/error.h \
	%D%/expand.c %D%/expand.h \
	%D%/feature.c %D%/feature.h \
	%D%/goals.c %D%/goals.h \
	%D%/inspect.c %D%/inspect.h \
	%D%/launch.c %D%/launch.h \
	%D%/plan.c %D%/plan.h \
	%D%/program.c %D%/program.h \
	%D%/prune.c %D%/prune.h \
	%D%/reproduce.c %D%/reproduce.h \
	%D%/run.c %D%/run.h \
	%D%/selection.c %D%/selection.h \
	%D%/target.c %D%/target.h \
	%D%/target-file.c %D%/target-file.h \
	%D%/testcase.c %D%/testcase.h \
	%D%/tool.c %D%/tool.h \
	%D%/toolchain.c %D%/toolchain.h \
	%D%/words.c %D%/words.h \
	%D%/workers.c %D%/workers.h

AM_CPPFLAGS += -DPKGDATADIR='"$(pkgdatadir)"' -DHOST_TRIPLET='"$(host_triplet)"'

# A new target is one file, so they are installed by wildcard.
EXTRA_DIST += targets
dist_pkgdata_DATA = build-aux/config.sub

install-data-local: install-targets
install-targets:
	$(MKDIR_P) '$(DESTDIR)$(pkgdatadir)/targets'
	$(INSTALL_DATA) '$(srcdir)'/targets/* '$(DESTDIR)$(pkgdatadir)/targets'

uninstall-local: uninstall-targets
uninstall-targets:
	cd '$(srcdir)/targets' && for file in *; do rm -f "$(DESTDIR)$(pkgdatadir)/targets/$$file"; done

# Where the program finds the same files before it is installed.
all-local: dotd-data/targets
dotd-data/targets:
	$(AM_V_GEN)$(MKDIR_P) dotd-data && \
	ln -sf '$(abs_srcdir)/build-aux/config.sub' '$(abs_srcdir)/targets' dotd-data

CLEANFILES += dotd-data/config.sub dotd-data/targets
.PHONY: install-targets uninstall-targets

UNIT_TESTS += harness/tests/driver/words
SCRIPT_TESTS += harness/tests/driver/directives.sh harness/tests/driver/faults.sh \
	harness/tests/driver/standby.sh harness/tests/driver/targets.sh harness/tests/driver/update.sh
EXTRA_DIST += harness/tests/driver/lib.sh

SCRIPT_TESTS += harness/tests/release/release.sh
EXTRA_DIST += harness/tests/release/project harness/tests/release/stored
nobase_dist_doc_DATA += docs/debugging.md
dist_completion_DATA += completion/dotd-runtest
