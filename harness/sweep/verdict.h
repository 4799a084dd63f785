// Says what a sweep has found, and writes its reports.
#pragma once

#include "report/known.h"
#include "report/status.h"
#include "sweep/differences.h"
#include "sweep/farm.h"
#include "sweep/request.h"

typedef struct {
    const SweepRequest *request;
    const Farm *farm;
    const Tour *old; // nullptr in a sweep of one side
    const Tour *new;
    const GPtrArray *differences;
    const ResultSet *baseline;  // or nullptr
    const KnownFailures *known; // or nullptr
    ReportFiles *reports, *old_reports;
} Findings;

Status verdict_give(const Findings *findings);
