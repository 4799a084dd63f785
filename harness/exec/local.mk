libdotd_a_SOURCES += \
	%D%/crash.c %D%/crash.h \
	%D%/family.c %D%/family.h \
	%D%/interrupt.c %D%/interrupt.h \
	%D%/jobserver.c %D%/jobserver.h \
	%D%/own-calls.h \
	%D%/pool.c %D%/pool.h \
	%D%/process.c %D%/process.h \
	%D%/scratch.c %D%/scratch.h \
	%D%/self.c %D%/self.h \
	%D%/shell.c %D%/shell.h \
	%D%/spawn.c %D%/spawn.h \
	%D%/standby.c %D%/standby.h \
	%D%/standby-set.c %D%/standby-set.h \
	%D%/wrap.c %D%/wrap.h

AM_CPPFLAGS += -DPKGLIBDIR='"$(pkglibdir)"'

# It is loaded into other people's programs, so it takes none of the user's flags, such as a
# sanitizer's.
preloaddir = $(pkglibdir)
preload_DATA = dotd-preload.so
dotd-preload.so: %D%/preload.c %D%/preload.h %D%/own-calls.h
	$(AM_V_CCLD)$(CC) -I$(srcdir)/harness -D_GNU_SOURCE $(AM_CFLAGS) -O2 -shared -fPIC \
		-Wl,--as-needed,-z,now,-z,noseparate-code -o $@ $(srcdir)/%D%/preload.c -ldl
CLEANFILES += dotd-preload.so
EXTRA_DIST += %D%/preload.c %D%/preload.h
