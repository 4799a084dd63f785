// A Role's operations on files, for a process that works in the real folder.
#pragma once

#include "runtest/role.h"

bool real_write_file(Role *role, const char *path, GBytes *contents);
bool real_remove_file(Role *role, const char *path, bool only_plain);
bool real_is_empty_file(Role *role, const char *path);
