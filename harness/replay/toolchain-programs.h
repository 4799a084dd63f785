// Tells binutils' and GCC's programs from all others. Their sources show that they look at an old
// output only in order to replace it, and take a file's time only in whole seconds.
#pragma once

#include <glib.h>
#include <sys/types.h>

bool process_is_of_toolchain(pid_t process);
