// One target's tools on this machine, and what they answer when asked about themselves.
// Safe to use from several threads.
#pragma once

#include "driver/target.h"
#include "driver/tool.h"
#include "exec/process.h"

typedef struct {
    char *folder;               // --tools: a build tree or a bin folder; nullptr for PATH
    char *replaced[TOOL_COUNT]; // --ld and its like
    double timeout;             // for each command, in seconds
} ToolChoice;

typedef struct Toolchain Toolchain;

// Finds TARGET's tools, under their bare names if UNPREFIXED. Fails, naming the package, if there
// are none at all. TARGET must outlive the result.
Toolchain *toolchain_new(const Target *target, const ToolChoice *choice, bool unprefixed,
                         GError **error);
void toolchain_free(Toolchain *toolchain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Toolchain, toolchain_free)

// Returns the triplet that FOLDER was configured for if it is a binutils build tree, or nullptr.
char *toolchain_tree_target(const char *folder);

const Target *toolchain_target(const Toolchain *toolchain);

// Returns the options of "dotd run" that choose it, as shell text with a space before each.
const char *toolchain_options(const Toolchain *toolchain);

// Returns the absolute path of TOOL, or nullptr with an ERROR that names the package.
const char *toolchain_path(Toolchain *toolchain, Tool tool, GError **error);

// How its tools are run, in FOLDER.
ProcessOptions toolchain_process_options(const Toolchain *toolchain, const char *folder);

// Runs the shell LINE in an empty folder, only the first time that it is asked for.
const ProcessResult *toolchain_probe(Toolchain *toolchain, const char *line);

// Runs PROGRAM with --version: once, as a probe.
const ProcessResult *toolchain_ask_version(Toolchain *toolchain, const char *program);

// Returns the first line of TOOL's --version, or why there is none. TOOL must be present.
char *toolchain_version(Toolchain *toolchain, Tool tool);

// Returns the target that the assembler says it was built for, or nullptr if it does not say.
char *toolchain_assembler_target(Toolchain *toolchain);

// Returns "bfd" for GNU ld, "gold", "lld", or else the first word of the linker's --version in
// lower case, such as "mold". One that does not name itself is "unknown".
const char *toolchain_linker(Toolchain *toolchain);
