dotd_SOURCES += %D%/main.c %D%/command.c %D%/command.h
