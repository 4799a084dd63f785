#include "sweep/slots.h"

#include "exec/interrupt.h"
#include "sweep/digest.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

constexpr int PATIENCE_MS = 100;

Slots *slots_new(const char *folder, guint count, GError **error)
{
    g_autofree char *path = g_build_filename(folder, "slots", nullptr);
    int fd = mkfifo(path, 0600) == 0 ? open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC) : -1;
    if (fd < 0) {
        file_fail(error, "create", path);
        return nullptr;
    }
    Slots *slots = g_new(Slots, 1);
    // make before 4.4 takes only descriptors.
    *slots = (Slots){
        g_steal_pointer(&path),
        g_strdup_printf("-j%u --jobserver-auth=%d,%d", count, SLOTS_READ_FD, SLOTS_WRITE_FD), fd};
    for (guint i = 0; i < count; i++)
        slots_give(slots);
    return slots;
}

void slots_free(Slots *slots)
{
    close(slots->fd);
    g_free(slots->path);
    g_free(slots->flags);
    g_free(slots);
}

bool slots_take(Slots *slots)
{
    for (char token; !interrupt_signal();) {
        if (read(slots->fd, &token, 1) == 1)
            return true;
        poll(&(struct pollfd){.fd = slots->fd, .events = POLLIN}, 1, PATIENCE_MS);
    }
    return false;
}

void slots_give(Slots *slots)
{
    if (TEMP_FAILURE_RETRY(write(slots->fd, "+", 1)) != 1)
        g_warning("a job slot is lost");
}
