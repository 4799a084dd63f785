#include "report/filter.h"

#include <fnmatch.h>
#include <string.h>

bool filter_matches(char *const *globs, const char *name)
{
    while (globs && *globs && strcmp(*globs, name) != 0 && fnmatch(*globs, name, 0) != 0)
        globs++;
    return globs && *globs;
}

bool filter_matches_tail(char *const *globs, const char *path)
{
    for (const char *tail = path; tail; tail = strchr(tail, '/')) {
        tail += *tail == '/';
        if (filter_matches(globs, tail))
            return true;
    }
    return false;
}
