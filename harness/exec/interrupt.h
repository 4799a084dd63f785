// Turns Ctrl-C and its like into a flag, so that a run can end its children and clean up first.
#pragma once

#include <signal.h>

// From now on SIGINT, SIGTERM, SIGHUP, SIGQUIT and SIGPIPE only set the flag, and process_run ends
// its process when it sees it. A signal that our caller ignores, as nohup does, stays ignored.
void interrupt_catch(void);

// Undoes that, in a forked process.
void interrupt_release(void);

void interrupt_add_signals(sigset_t *set);

// Returns the first signal caught, or 0.
int interrupt_signal(void);

// Dies from the signal caught, so that the calling shell or make sees it. Returns if there is none.
void interrupt_resend(void);
