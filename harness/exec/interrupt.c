#include "exec/interrupt.h"

#include <glib.h>
#include <stdatomic.h>

static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
static atomic_int caught;

static void note_signal(int number)
{
    int none = 0;
    atomic_compare_exchange_strong(&caught, &none, number);
}

static void handle_all(void (*handler)(int))
{
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        struct sigaction before;
        if (sigaction(numbers[i], nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(numbers[i], &action, nullptr);
    }
    // If our caller ignored SIGCHLD, the kernel would throw away every exit status.
    signal(SIGCHLD, SIG_DFL);
}

void interrupt_catch(void)
{
    handle_all(note_signal);
}

void interrupt_release(void)
{
    handle_all(SIG_DFL);
}

void interrupt_add_signals(sigset_t *set)
{
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        sigaddset(set, numbers[i]);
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
