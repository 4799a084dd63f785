// dotd sweep: what does a change do on every target?
//
// The sources at one moment are a snapshot. The farm gives any snapshot's results: it syncs the one
// private copy to it, brings each target's one tree up to date, and runs the suites whose inputs it
// has no record of. The two sides, the second runs, and the commits of a bisection are all tours
// of the farm.
#pragma once

#include "report/status.h"
#include "sweep/request.h"

Status sweep_run(const SweepRequest *request);

// Empties the work folder.
Status sweep_clean(const char *folder);
