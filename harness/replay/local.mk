libdotd_a_SOURCES += \
	%D%/answer.c %D%/answer.h \
	%D%/caller.c %D%/caller.h \
	%D%/facts.c %D%/facts.h \
	%D%/go-between.c %D%/go-between.h \
	%D%/headroom.c %D%/headroom.h \
	%D%/interpreter.c %D%/interpreter.h \
	%D%/libtool.c %D%/libtool.h \
	%D%/mirror.c %D%/mirror.h \
	%D%/open-files.c %D%/open-files.h \
	%D%/place.c %D%/place.h \
	%D%/record.c %D%/record.h \
	%D%/recorder.c %D%/recorder.h \
	%D%/recycle.c %D%/recycle.h \
	%D%/route.c %D%/route.h \
	%D%/sandbox.c %D%/sandbox.h \
	%D%/shared.c %D%/shared.h \
	%D%/skipped-time.c %D%/skipped-time.h \
	%D%/state.c %D%/state.h \
	%D%/syscalls.c %D%/syscalls.h \
	%D%/terminals.c %D%/terminals.h \
	%D%/timing.c %D%/timing.h \
	%D%/toolchain-programs.c %D%/toolchain-programs.h \
	%D%/trace.c %D%/trace.h \
	%D%/trap.c %D%/trap.h \
	%D%/use.h \
	%D%/view.c %D%/view.h \
	%D%/view-entries.h

UNIT_TESTS += harness/tests/replay/records harness/tests/replay/sandbox
