// A fork of the lead that runs tests before the lead gets to them, in a view of its own, and
// records each command. Its Tcl may go wrong without harm: it reports nothing, and can change
// nothing outside its view.
#pragma once

#include "exec/process.h"
#include "replay/view.h"
#include "runtest/hook.h"

// Views will go in FOLDER. Returns nullptr, or why this system cannot have scouts.
const char *scouts_prepare(const char *folder);

// Returns true in the new scout, and false in the caller, also if there is no new scout.
bool scout_fork(Tcl_Interp *interp, SlotKind kind, guint file);

// Collects the scouts that the caller forked and that have ended.
void scouts_reap(void);

bool scout_is_active(void);
[[noreturn]] void scout_exit(void);

// Returns whether this process is to go through the file.
bool scout_enter_file(guint file);
void scout_leave_file(void);

// In a file of many tests, one scout skims it for those that look long, so that they do not start
// last and leave the other cores idle.
bool scout_is_skimming(void);

// Returns whether this process is to run the test, which lasts until END. TEXT is its row.
bool scout_begin_test(Place place, Place end, const char *text);
void scout_end_test(void);

// Notes that the code between two tests starts.
void scout_reach(Place place);

// Runs a command, and offers the lead a record of it unless KEY is nullptr.
ProcessResult scout_run(char *const *argv, const ProcessOptions *options, const GString *key);

// The same for work done in this process, through scout_path, on the files named in WORDS.
void scout_watch(char *const *words);
void scout_offer(const GString *key, const ProcessResult *result);

// Returns the path to USE in place of PATH, or nullptr if there is none. The lead gets PATH back.
const char *scout_path(const char *path, Use use, char buffer[PATH_MAX]);

// Makes PATH an empty file, or none, without touching the disk until something looks. Returns false
// if that is not possible here, as in the lead.
bool scout_clear(const char *path, bool exists);
bool scout_is_empty(const char *path);

// A HookFunction that raises an error, for what a scout must not do.
int scout_refuse(const Call *call);
