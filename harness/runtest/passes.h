// Runs the suite as often as the request needs: selecting and updating have to see it first.
#pragma once

// Returns the exit status. With FINAL_ONLY, leaves out the passes before the one that counts.
int passes_run(bool final_only);
