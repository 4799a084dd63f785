// The programs that a test can name.
#pragma once

#include <glib.h>

typedef enum {
    TOOL_NONE,
    TOOL_CC,
    TOOL_AS,
    TOOL_LD,
    TOOL_ADDR2LINE,
    TOOL_AR,
    TOOL_DLLTOOL,
    TOOL_ELFEDIT,
    TOOL_NM,
    TOOL_OBJCOPY,
    TOOL_OBJDUMP,
    TOOL_RANLIB,
    TOOL_READELF,
    TOOL_SIZE,
    TOOL_STRINGS,
    TOOL_STRIP,
    TOOL_COUNT,
} Tool;

#define TOOL_FIRST TOOL_CC
#define TOOL_BIT(tool) (1U << (tool))

typedef struct {
    const char *name;     // in directives, options and [flags]
    const char *variable; // holds its path
    const char *program;  // follows the target's prefix
    const char *built; // its place in a binutils build tree; nullptr if binutils does not make it
    bool dumps;        // may be a test's DUMPPROG
    bool transforms;   // may be a test's PROG
} ToolInfo;

extern const ToolInfo tool_info[TOOL_COUNT];

// Returns TOOL_NONE if no tool has NAME.
Tool tool_by_name(const char *name);

// Whether NAME could be what toolchain_linker gives.
bool tool_is_linker_name(const char *name);
