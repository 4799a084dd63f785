// The role of the process whose results count. It runs every line of Tcl in order, in the real
// folder, and forks scouts that run the same commands ahead of it.
#pragma once

#include "runtest/role.h"

// REHEARSAL takes the files that are left out.
Role *lead_new(Role *rehearsal);

void lead_print_statistics(const Role *role);
