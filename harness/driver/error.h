// The driver's errors.
#pragma once

#include <glib.h>

#define DRIVER_ERROR driver_error_quark()
GQuark driver_error_quark(void);

typedef enum {
    DRIVER_ERROR_INPUT,   // a .d file, target file or option is wrong
    DRIVER_ERROR_MACHINE, // a program is missing or cannot work here
} DriverError;

// Each sets ERROR and returns false.
bool error_in_input(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool error_in_machine(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
