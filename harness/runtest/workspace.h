// The run's scratch folders, request.scratch and request.views.
#pragma once

#include <glib.h>

// Also removes those of the user's runs that were killed.
[[nodiscard]] bool workspace_create(GError **error);

// Closes the locks in a forked process, whose descriptors are the suite's to use up.
void workspace_leave_locks(void);

// A command that timed out may be left hanging. These tell the process that cleans up.
void workspace_note_timeout(void);
bool workspace_has_timeout(void);

void workspace_remove(void);
