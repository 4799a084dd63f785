// Runs each pass in a child process, and answers for all that the child starts.
#pragma once

// Runs request.pass and returns its exit status. No process of the pass outlives the call,
// whether it ends, is killed, or interrupt_signal tells us to stop.
int supervise_pass(void);
