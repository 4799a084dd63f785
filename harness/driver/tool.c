#include "driver/tool.h"

#include <string.h>

const ToolInfo tool_info[TOOL_COUNT] = {
    [TOOL_CC] = {"cc", "CC", "gcc", nullptr, false, false},
    [TOOL_AS] = {"as", "AS", "as", "gas/as-new", false, false},
    [TOOL_LD] = {"ld", "LD", "ld", "ld/ld-new", false, false},
    [TOOL_ADDR2LINE] = {"addr2line", "ADDR2LINE", "addr2line", "binutils/addr2line", true, false},
    [TOOL_AR] = {"ar", "AR", "ar", "binutils/ar", false, true},
    [TOOL_DLLTOOL] = {"dlltool", "DLLTOOL", "dlltool", "binutils/dlltool", false, false},
    [TOOL_ELFEDIT] = {"elfedit", "ELFEDIT", "elfedit", "binutils/elfedit", false, true},
    [TOOL_NM] = {"nm", "NM", "nm", "binutils/nm-new", true, true},
    [TOOL_OBJCOPY] = {"objcopy", "OBJCOPY", "objcopy", "binutils/objcopy", false, true},
    [TOOL_OBJDUMP] = {"objdump", "OBJDUMP", "objdump", "binutils/objdump", true, false},
    [TOOL_RANLIB] = {"ranlib", "RANLIB", "ranlib", "binutils/ranlib", false, true},
    [TOOL_READELF] = {"readelf", "READELF", "readelf", "binutils/readelf", true, false},
    [TOOL_SIZE] = {"size", "SIZE", "size", "binutils/size", true, false},
    [TOOL_STRINGS] = {"strings", "STRINGS", "strings", "binutils/strings", true, true},
    [TOOL_STRIP] = {"strip", "STRIP", "strip", "binutils/strip-new", false, true},
};

Tool tool_by_name(const char *name)
{
    for (Tool tool = TOOL_FIRST; tool < TOOL_COUNT; tool++) {
        if (strcmp(tool_info[tool].name, name) == 0)
            return tool;
    }
    return TOOL_NONE;
}

bool tool_is_linker_name(const char *name)
{
    return g_ascii_islower(*name) && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_+-")];
}
