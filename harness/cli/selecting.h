// The options that "dotd run" and "dotd list" share.
#pragma once

#include "driver/selection.h"

#include <stdio.h>

// Adds the options that choose tests, targets and tools to CONTEXT. They fill OPTIONS.
void selecting_add_options(GOptionContext *context, SelectionOptions *options);

// Says which targets and suites were left out, if any were.
void selecting_print_left_out(const Selection *selection, FILE *stream);
