// A call of exec, local_exec or their like, which runs a command.
#pragma once

#include "runtest/hook.h"
#include "runtest/invocation.h"

typedef struct CommandCall CommandCall;
struct CommandCall {
    const Call *call;
    const char *line;             // as a shell would be given it
    const Invocation *invocation; // nullptr unless it is one program in the foreground
    const char *output_path;      // where the caller wants the output, or nullptr

    // Ends the call as if the original had run the program with RESULT.
    int (*deliver)(const CommandCall *command, const ProcessResult *result);
    // Returns the text that the caller would get from RESULT.
    GBytes *(*render)(const CommandCall *command, const ProcessResult *result);
    // Returns what can be told of the program after the original has returned CODE, with the text
    // that the caller got as its output.
    ProcessResult (*read_back)(const CommandCall *command, int code);
};
