#include "driver/error.h"

G_DEFINE_QUARK(dotd_driver_error, driver_error)

bool error_in_input(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(DRIVER_ERROR, DRIVER_ERROR_INPUT, format, arguments));
    va_end(arguments);
    return false;
}

bool error_in_machine(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error,
                      g_error_new_valist(DRIVER_ERROR, DRIVER_ERROR_MACHINE, format, arguments));
    va_end(arguments);
    return false;
}
