#include "runtest/test-call.h"

#include "replay/record.h"

Tcl_Obj *test_call_row(const TestCall *tests, int index)
{
    Tcl_Obj *row = nullptr;
    if (tests->table)
        Tcl_ListObjIndex(nullptr, tests->table, index, &row);
    return row;
}

char *test_call_text(const TestCall *tests, int index)
{
    const Call *call = tests->call;
    Tcl_Obj *row = test_call_row(tests, index);
    GString *text = g_string_new(call_word(call, 0));
    for (int i = 1; i < call->count; i++)
        g_string_append(g_string_append_c(text, ' '),
                        Tcl_GetString(i == 1 && row ? row : call->words[i]));
    return g_string_free(text, false);
}

guint64 test_call_signature(const TestCall *tests)
{
    g_autofree char *text = test_call_text(tests, 0);
    return record_environment() + ((guint64)tests->count << 32) + g_str_hash(text);
}

char *test_call_dump_file(const TestCall *tests)
{
    const Call *call = tests->call;
    return g_strconcat(tcl_global(call->interp, "subdir"), "/", call_word(call, 1), ".d", nullptr);
}

static int run_rows(const Call *call, Tcl_Obj *rows)
{
    g_autofree Tcl_Obj **words = g_memdup2(call->words, sizeof(Tcl_Obj *) * (gsize)call->count);
    words[1] = rows;
    Tcl_IncrRefCount(rows);
    int code = call_original_with(call, call->count, words);
    Tcl_DecrRefCount(rows);
    return code;
}

int test_call_run_one(const TestCall *tests, int index)
{
    Tcl_Obj *row = test_call_row(tests, index);
    return row ? run_rows(tests->call, Tcl_NewListObj(1, &row)) : call_original(tests->call);
}

int test_call_run_table(const TestCall *tests)
{
    return run_rows(tests->call, tests->table);
}
