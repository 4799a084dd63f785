// Seeded random regexes and lines for the matcher's tests, and the format of match-oracle.tcl.
#pragma once

#include "match/comparison.h"
#include "match/text.h"

#define PICK(random, choices) (choices)[g_rand_int_range(random, 0, G_N_ELEMENTS(choices))]

// Returns a regex, valid more often than not, over the bytes that sample_line uses.
GString *sample_regex(GRand *random);

// Returns a short line. Half of them are made from REGEX, so that many match it.
GString *sample_line(GRand *random, const GString *regex);

MatchVerdict sample_verdict(Span expectation, Span output);

// Prints a case for match-oracle.tcl, with dotd's verdict.
void sample_print_case(Span expectation, Span output);
