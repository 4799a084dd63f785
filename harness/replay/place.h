// A place in the suite. Later places are greater. In each .exp file, the calls of test procs are
// the odd steps and the code between them the even ones; a table's call has one place for each row.
#pragma once

#include <glib.h>

typedef guint64 Place;

Place place_at(guint file, guint step, guint row);
guint place_file(Place place);
Place place_step(Place place); // the step's first place
Place place_next_step(Place place);
