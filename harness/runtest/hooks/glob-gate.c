// "expect" tries a glob pattern on its whole buffer for each case, regular expressions included,
// and again after each match. Most fail, and a search for their fixed text finds that out sooner.
#include <dlfcn.h>
#include <string.h>
#include <tcl.h>

// Returns the length of the match, or -1.
typedef int Matcher(Tcl_UniChar *text, int length, Tcl_UniChar *pattern, int pattern_length,
                    int ignores_case, int *offset);

// Expect's library finds this before its own.
Matcher Exp_StringCaseMatch;

static bool is_plain(Tcl_UniChar letter)
{
    return letter > 127 || !strchr("*?[\\^$", letter);
}

// Bytes that agree across the borders of characters only leave the answer to Expect.
static bool may_match(const Tcl_UniChar *text, int length, const Tcl_UniChar *pattern,
                      const Tcl_UniChar *end)
{
    while (pattern < end && (*pattern == '*' || *pattern == '?'))
        pattern++;
    size_t fixed = 0;
    while (pattern + fixed < end && is_plain(pattern[fixed]))
        fixed++;
    return fixed == 0 || memmem(text, (size_t)length * sizeof *text, pattern, fixed * sizeof *text);
}

int Exp_StringCaseMatch(Tcl_UniChar *text, int length, Tcl_UniChar *pattern, int pattern_length,
                        int ignores_case, int *offset)
{
    static Matcher *original;
    if (!original)
        *(void **)&original = dlsym(RTLD_NEXT, __func__);
    if (ignores_case || may_match(text, length, pattern, pattern + pattern_length))
        return original(text, length, pattern, pattern_length, ignores_case, offset);
    *offset = 0;
    return -1;
}
