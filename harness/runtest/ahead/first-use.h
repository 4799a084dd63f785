// A libtool script links its program on first use. Only the lead may write there, so a scout that
// comes to a script first asks the lead to have it do so.
#pragma once

// Call before the first fork.
bool first_use_open(void);

// Returns when the lead has done it, or has been busy for too long.
void first_use_request(const char *path);

// For the lead. Returns whether there was a request.
bool first_use_serve(void);
bool first_use_is_requested(void);
