#include "replay/terminals.h"

#include "replay/shared.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

constexpr guint TERMINAL_LIMIT = 16;

// Tcl names its channels by their descriptors, so the low ones are left to it.
constexpr int FIRST_DESCRIPTOR = 128;

// The machine has only so many, and the tests' own must never run out.
constexpr guint HIGHEST_NUMBER = 128;

static struct {
    Terminal all[TERMINAL_LIMIT];
    guint count;
    guint favourite; // the programs on standby have it for their input
    int flags;       // of a new slave
    atomic_bool *is_taken;
} terminals;

static int move_up(int fd)
{
    if (fd < 0)
        return -1;
    int moved = fcntl(fd, F_DUPFD_CLOEXEC, FIRST_DESCRIPTOR);
    close(fd);
    return moved;
}

// A new terminal treats output as after Expect's "stty sane". Only an ioctl shows its other
// settings.
static bool open_one(Terminal *terminal)
{
    guint number = 0;
    int master = move_up(posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK));
    if (master < 0)
        return false;
    int slave =
        ioctl(master, TIOCGPTN, &number) == 0 && number <= HIGHEST_NUMBER && unlockpt(master) == 0
            ? move_up(open(ptsname(master), O_RDWR | O_NOCTTY | O_CLOEXEC))
            : -1;
    if (slave < 0) {
        close(master);
        return false;
    }
    *terminal = (Terminal){master, slave};
    terminals.flags = fcntl(slave, F_GETFL);
    return true;
}

void terminals_open(guint count)
{
    terminals.is_taken = shared_alloc(TERMINAL_LIMIT * sizeof *terminals.is_taken);
    while (terminals.is_taken && terminals.count < MIN(count, TERMINAL_LIMIT) &&
           open_one(&terminals.all[terminals.count]))
        terminals.count++;
}

bool terminals_own(int fd)
{
    for (guint i = 0; i < terminals.count; i++) {
        if (fd == terminals.all[i].master || fd == terminals.all[i].slave)
            return true;
    }
    return false;
}

const Terminal *terminal_take(void)
{
    for (guint i = 0; i < terminals.count; i++) {
        guint index = (terminals.favourite + i) % terminals.count;
        if (!atomic_exchange(&terminals.is_taken[index], true)) {
            terminals.favourite = index;
            return &terminals.all[index];
        }
    }
    return nullptr;
}

void terminal_give_back(const Terminal *terminal)
{
    if (fcntl(terminal->slave, F_SETFL, terminals.flags) == 0)
        terminals.is_taken[terminal - terminals.all] = false;
}
