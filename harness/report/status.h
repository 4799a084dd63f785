// How dotd and dotd-runtest end, and say what went wrong.
#pragma once

#include <glib.h>

typedef enum : int {
    STATUS_EXPECTED = 0,
    STATUS_UNEXPECTED = 1, // a test failed, a file differs, lint found something
    STATUS_TROUBLE = 2,    // the job could not be done
} Status;

// "dotd" unless main sets another.
extern const char *program_name;

// Prints "PROGRAM: MESSAGE" on standard error and returns STATUS_TROUBLE.
Status complain(const char *format, ...) G_GNUC_PRINTF(1, 2);
