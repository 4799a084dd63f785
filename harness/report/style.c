#include "report/style.h"

#include "report/display.h"

#include <unistd.h>

bool style_is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

bool style_wanted(FILE *stream)
{
    const char *no_color = g_getenv("NO_COLOR");
    return !(no_color && *no_color) && style_is_terminal(stream);
}

void style_print(FILE *stream, bool colour, Style style, const char *text)
{
    static const char *const codes[] = {
        [STYLE_HEADING] = "1", [STYLE_GOOD] = "32", [STYLE_BAD] = "31", [STYLE_NOTABLE] = "33"};
    colour = colour && style != STYLE_PLAIN;
    if (colour)
        fprintf(stream, "\033[%sm", codes[style]);
    display_print(stream, text);
    if (colour)
        fputs("\033[m", stream);
}
