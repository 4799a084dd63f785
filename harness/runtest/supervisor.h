// Runs each pass in a child process, and answers for all that the child starts.
#pragma once

// Runs request.pass and returns its exit status. If the pass or this process is killed, or
// interrupt_signal tells us to stop, no process of the pass is left.
int supervise_pass(void);
