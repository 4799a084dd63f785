dotd_runtest_SOURCES += \
	%D%/comparisons.c %D%/comparisons.h \
	%D%/evidence.c %D%/evidence.h \
	%D%/keep.c %D%/keep.h \
	%D%/locate.c %D%/locate.h \
	%D%/repairs.c %D%/repairs.h \
	%D%/results.c %D%/results.h \
	%D%/steps.c %D%/steps.h \
	%D%/tools.c %D%/tools.h

# The hooks of an update.
dotd_runtest_SOURCES += %D%/dg-directives.c %D%/dg-directives.h %D%/sightings.c %D%/sightings.h

EXTRA_DIST += %D%/reproduce.sh
