#include "driver/tool.h"

#include <string.h>

const ToolInfo tool_info[TOOL_COUNT] = {
    [TOOL_CC] = {"cc", "CC", "gcc", NULL, FALSE, FALSE},
    [TOOL_AS] = {"as", "AS", "as", "gas/as-new", FALSE, FALSE},
    [TOOL_LD] = {"ld", "LD", "ld", "ld/ld-new", FALSE, FALSE},
    [TOOL_ADDR2LINE] = {"addr2line", "ADDR2LINE", "addr2line", "binutils/addr2line", TRUE, FALSE},
    [TOOL_AR] = {"ar", "AR", "ar", "binutils/ar", FALSE, TRUE},
    [TOOL_DLLTOOL] = {"dlltool", "DLLTOOL", "dlltool", "binutils/dlltool", FALSE, FALSE},
    [TOOL_ELFEDIT] = {"elfedit", "ELFEDIT", "elfedit", "binutils/elfedit", FALSE, TRUE},
    [TOOL_NM] = {"nm", "NM", "nm", "binutils/nm-new", TRUE, TRUE},
    [TOOL_OBJCOPY] = {"objcopy", "OBJCOPY", "objcopy", "binutils/objcopy", FALSE, TRUE},
    [TOOL_OBJDUMP] = {"objdump", "OBJDUMP", "objdump", "binutils/objdump", TRUE, FALSE},
    [TOOL_RANLIB] = {"ranlib", "RANLIB", "ranlib", "binutils/ranlib", FALSE, TRUE},
    [TOOL_READELF] = {"readelf", "READELF", "readelf", "binutils/readelf", TRUE, FALSE},
    [TOOL_SIZE] = {"size", "SIZE", "size", "binutils/size", TRUE, FALSE},
    [TOOL_STRINGS] = {"strings", "STRINGS", "strings", "binutils/strings", FALSE, TRUE},
    [TOOL_STRIP] = {"strip", "STRIP", "strip", "binutils/strip-new", FALSE, TRUE},
};

Tool tool_by_name(const char *name)
{
    for (Tool tool = TOOL_FIRST; tool < TOOL_COUNT; tool++) {
        if (strcmp(tool_info[tool].name, name) == 0)
            return tool;
    }
    return TOOL_NONE;
}
