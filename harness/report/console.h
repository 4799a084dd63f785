// What a person sees while tests run. Each call leaves the stream flushed.
#pragma once

#include "report/result-set.h"

typedef struct Console Console;

// VERBOSE names every result, not only the unexpected ones and the skips.
Console *console_new(FILE *stream, bool verbose);

// Without console_finish, this removes the files that hold the whole of long diffs.
void console_free(Console *console);

void console_target(Console *console, const char *target);
void console_tool(Console *console, const char *version);
void console_result(Console *console, const Result *result);

// Adds a failure to those that console_recap names.
void console_remember(Console *console, const Result *result);

// Names them again, each with its file and line, and then the command RERUN unless it is nullptr.
void console_recap(Console *console, const char *rerun);

// Redraws the progress line, at most ten times a second and only on a terminal.
void console_progress(Console *console, guint done, guint total);

// Ends with DejaGnu's summary for TOOL and, if SET has several suites, a table of them.
void console_finish(Console *console, const char *tool, const ResultSet *set);

// Names SET's unexpected results, or with VERBOSE all of them, and prints the table of its suites.
void console_print_set(FILE *stream, const ResultSet *set, bool verbose);
