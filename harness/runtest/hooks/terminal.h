// Expect has a shell run "stty sane" on the terminal of each program that it spawns, which takes as
// long as a short tool. This asks stty once, and gives later terminals the same settings.
#pragma once

void terminal_hook(void);
