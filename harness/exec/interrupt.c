#include "exec/interrupt.h"

#include <glib.h>
#include <signal.h>
#include <stdatomic.h>

static atomic_int caught;

static void note_signal(int number)
{
    int none = 0;
    atomic_compare_exchange_strong(&caught, &none, number);
}

void interrupt_catch(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    const struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        struct sigaction before;
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(numbers[i], &action, NULL);
    }
    // If our caller ignored SIGCHLD, the kernel would throw away every exit status.
    signal(SIGCHLD, SIG_DFL);
}

int interrupt_signal(void)
{
    return atomic_load(&caught);
}

void interrupt_resend(void)
{
    int number = interrupt_signal();
    if (number) {
        signal(number, SIG_DFL);
        raise(number);
    }
}
