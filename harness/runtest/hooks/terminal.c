#include "runtest/hooks/terminal.h"

#include <dlfcn.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <termios.h>
#include <unistd.h>

// Shared, because Expect asks in the child, and waits for that.
static struct {
    bool is_known;
    struct termios before, after;
} *reset;

void terminal_hook(void)
{
    void *page =
        mmap(nullptr, sizeof *reset, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    reset = page == MAP_FAILED ? nullptr : page;
}

static bool resets_own_input(const char *command)
{
    static const char start[] = "/bin/stty sane < ";
    return reset && command && g_str_has_prefix(command, start) &&
           g_strcmp0(command + strlen(start), ttyname(STDIN_FILENO)) == 0;
}

static bool is_as_before(const struct termios *now)
{
    const struct termios *before = &reset->before;
    return reset->is_known && now->c_iflag == before->c_iflag && now->c_oflag == before->c_oflag &&
           now->c_cflag == before->c_cflag && now->c_lflag == before->c_lflag &&
           now->c_line == before->c_line && memcmp(now->c_cc, before->c_cc, sizeof now->c_cc) == 0;
}

// Expect's library finds this before the C library's.
int system(const char *command)
{
    int (*original)(const char *) = nullptr;
    *(void **)&original = dlsym(RTLD_NEXT, "system");
    struct termios now = {};
    if (!resets_own_input(command) || tcgetattr(STDIN_FILENO, &now) != 0)
        return original(command);
    if (is_as_before(&now) && tcsetattr(STDIN_FILENO, TCSADRAIN, &reset->after) == 0)
        return 0;
    int status = original(command);
    reset->before = now;
    reset->is_known = status == 0 && tcgetattr(STDIN_FILENO, &reset->after) == 0;
    return status;
}
