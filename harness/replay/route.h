// Walks a path through a view as the kernel would walk it for the lead, and says where it leads.
#pragma once

#include "replay/use.h"

#include <limits.h>
#include <sys/types.h>

typedef enum : guint8 {
    ROUTE_AS_GIVEN,  // the path leads to the right place by itself
    ROUTE_ELSEWHERE, // it does not
    ROUTE_MISSING,   // there is no such file, wherever the path leads
    ROUTE_FORBIDDEN, // a view cannot stand for it
} Route;

// Gets PATH ready for the process CALLER to USE from the view's folder; 0 is this process. Fills
// RIGHT_PLACE for the first two routes.
Route route_path(const char *path, Use use, pid_t caller, char right_place[PATH_MAX]);

// Returns the path that this process is to USE in place of PATH, or nullptr if there is none.
const char *route_own_path(const char *path, Use use, char buffer[PATH_MAX]);
