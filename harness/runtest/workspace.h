// The run's scratch folders, request.scratch and request.views.
#pragma once

#include <glib.h>

// Also removes those of the user's runs that were killed.
[[nodiscard]] bool workspace_create(GError **error);

void workspace_remove(void);
