// Edits the "#error:" or "#warning:" lines of a file until they match a new message.
#pragma once

#include "match/comparison.h"
#include "repair/draft.h"
#include "repair/unsteady.h"

// Returns the regex that COMPARISON's caller would have put together from TEXT, or nullptr if its
// message does not come from its file's own lines.
char *reword_message_for(const Comparison *comparison, GBytes *text);

// Like repair_lines, for a message. COMPARISON's text is the file before any repair.
bool reword_message(Draft *draft, const Comparison *comparison, const Setting *setting,
                    GError **error);

// Returns a regex like the unanchored REGEX that finds MESSAGE, which is one line, and adds to
// REMARKS. It has "\A" or "\Z" where the old message would pass without.
char *reword_regex(const char *regex, GBytes *message, const Setting *setting, guint8 *remarks,
                   GError **error);
