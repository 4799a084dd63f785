// Has the kernel keep a thread, and all that it starts, from changing anything outside one folder.
// Landlock stops writes by path. It does not cover modes, owners, times or extended attributes, so
// a seccomp filter takes those calls away, and the two functions below are the only way round it.
#pragma once

#include <glib.h>
#include <sys/stat.h>

// Returns nullptr, or what this kernel lacks.
const char *sandbox_obstacle(void);

typedef enum : guint8 {
    SANDBOX_SCOUT,    // may start no program, except from a trapped thread
    SANDBOX_DEBUGGER, // may start programs and trace them
} SandboxKind;

[[nodiscard]] bool sandbox_enter(SandboxKind kind, const char *folder);

// Narrows a sandbox to FOLDER.
[[nodiscard]] bool sandbox_narrow(const char *folder);

// These refuse a descriptor that is not open for writing, so the kernel has vouched for the file.
// A TIME of nullptr means now.
bool sandbox_set_mode(int fd, mode_t mode);
bool sandbox_set_time(int fd, const struct timespec *time);
