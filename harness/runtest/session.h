// One pass: DejaGnu's own runtest.exp in an Expect interpreter, with our hooks.
#pragma once

#include <glib.h>

// Runs request.pass and exits with its status.
[[noreturn]] void session_run(void);
