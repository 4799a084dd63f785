// A shell or a libtool script that only starts a program is asked once what it would start, and in
// which environment. All scouts share the answers.
#pragma once

#include "exec/process.h"

typedef struct {
    char *program; // nullptr for a shell
    GStrv environment;
    GBytes *facts; // on which the answer rests
} Handover;

// Call before the first fork.
bool go_betweens_open(void);

// Returns what sh passes on, or nullptr if it does not say. HASH is the record_environment.
const Handover *go_between_shell(guint64 hash, const Attendant *attendant);

// Returns what PATH would start after SHELL, which may be nullptr, or nullptr unless it is a script
// of libtool's. LINK has the real script link its program, and returns when it may have.
const Handover *go_between_script(const char *path, const Handover *shell, guint64 hash,
                                  const Attendant *attendant, void (*link)(const char *path));
