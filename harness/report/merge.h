// Makes one run of the parts that several files hold.
#pragma once

#include "report/result-set.h"

// Fails if a suite in SET is made of shards and one of them is missing, repeated or from another
// split. Otherwise the suites are whole, and no longer marked as shards.
bool merge_join_shards(ResultSet *set, GError **error);

// Sorts suites by target and results by group and name, so that the order does not depend on how a
// run was split. Results of one name keep their order.
void merge_sort(ResultSet *set);
