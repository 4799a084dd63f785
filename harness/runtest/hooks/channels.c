#include "runtest/hooks/channels.h"

#include "replay/open-files.h"
#include "replay/state.h"
#include "runtest/role.h"

static void close_written(ClientData file)
{
    state_note_write();
    open_files_remove(file);
}

static int on_open(const Call *call)
{
    if (role_current()->guesses)
        return call_original(call);
    const char *access = call_word(call, 2);
    bool writes = *access != '\0' && (*access != 'r' || access[1] == '+');
    if (writes)
        state_pass_stamps();
    int code = call_original(call);
    Tcl_Channel channel =
        code == TCL_OK ? Tcl_GetChannel(call->interp, Tcl_GetStringResult(call->interp), nullptr)
                       : nullptr;
    ClientData fd;
    if (channel && *call_word(call, 1) != '|' &&
        (Tcl_GetChannelHandle(channel, TCL_READABLE, &fd) == TCL_OK ||
         Tcl_GetChannelHandle(channel, TCL_WRITABLE, &fd) == TCL_OK))
        Tcl_CreateCloseHandler(channel, writes ? close_written : open_files_remove,
                               open_files_add(GPOINTER_TO_INT(fd)));
    return code;
}

void channels_hook_builtins(Tcl_Interp *interp)
{
    hook_add(interp, "open", on_open, nullptr);
}
