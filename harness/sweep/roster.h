// A list of findings for people, in which one finding on many targets is one entry.
#pragma once

#include "report/style.h"

typedef struct Roster Roster;

Roster *roster_new(void);
void roster_free(Roster *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Roster, roster_free)

// TEXT may have several lines. TARGET may be nullptr.
void roster_add(Roster *roster, const char *text, const char *target);

// Prints nothing if there is no entry. Returns whether there is one.
bool roster_print(const Roster *roster, Style style, const char *heading, bool verbose);
