// Spares configure the work that it has done in another tree. Each folder's script gets only its
// own earlier answers, and only those about the host.
#pragma once

#include <glib.h>

// Whether FOLDER holds answers.
bool answers_exist(const char *folder);

// Fills FOLDER from the finished build TREE, for each script that it has no answers of.
void answers_learn(const char *folder, const char *tree);

// Prepares the new TREE, and returns the path for CONFIG_SITE.
char *answers_offer(const char *folder, const char *tree);
