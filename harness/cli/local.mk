dotd_SOURCES += %D%/main.c %D%/subcommand.h
dotd_SOURCES += %D%/run.c %D%/list.c %D%/targets.c %D%/selecting.c %D%/selecting.h
libdotd_a_SOURCES += %D%/options.c %D%/options.h
